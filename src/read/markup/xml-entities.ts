import { decodeHTMLStrict } from "entities/decode";
import { LIMITS } from "../limits.ts";

/** ISO 8879's Greek names ("agr", "Dgr"), in the order of Unicode's Greek block. */
const ISO_GREEK = "a b g d e z ee th i k l m n x o p r sf s t u ph kh ps oh".split(" ");
const SMALL_ALPHA = 0x3b1;
const DECLARATION = /<!ENTITY\s+([^\s%<>"']+)\s+(?:"([^"]*)"|'([^']*)'|(?:SYSTEM|PUBLIC)\b)/g;
const REFERENCE = /&([^\s&;]{1,100});/g;
const MAX_ENTITY_DEPTH = 20;

function standardEntity(name: string): string | undefined {
  const reference = `&${name};`;
  const html = decodeHTMLStrict(reference);
  if (html !== reference) return html;
  const index = name.endsWith("gr") ? ISO_GREEK.indexOf(name.slice(0, -2).toLowerCase()) : -1;
  if (index < 0) return undefined;
  const letter = String.fromCharCode(SMALL_ALPHA + index);
  return /^[A-Z]/.test(name) ? letter.toUpperCase() : letter;
}

/**
 * Resolves the entities that `prolog` declares in place, then those of HTML and ISO Greek, which stand in for the
 * publishers' DTDs. Nothing is ever loaded: an external entity is an error, and an unknown one stays as written.
 */
export function entityResolver(prolog: string): (name: string) => string {
  const declared = new Map<string, string | undefined>();
  for (const [, name, double, single] of prolog.matchAll(DECLARATION)) declared.set(name, double ?? single);
  let budget: number = LIMITS.entityExpansion;

  const resolve = (name: string, depth: number): string => {
    if (!declared.has(name)) return standardEntity(name) ?? `&${name};`;
    const value = declared.get(name);
    if (value === undefined) throw new Error(`uses the external entity &${name};, which is never loaded`);
    budget -= value.length + 1;
    if (budget < 0 || depth > MAX_ENTITY_DEPTH) {
      throw new Error(
        `entities expand past the limit of ${LIMITS.entityExpansion} characters or ${MAX_ENTITY_DEPTH} levels`,
      );
    }
    return value.replace(REFERENCE, (_, inner: string) => resolve(inner, depth + 1));
  };
  return (name) => resolve(name, 0);
}
