import { printable } from "./plain-text.ts";

/** XML or HTML that is already escaped. Only `markup` makes one, so an article's text can never pass for it. */
class Markup {
  constructor(readonly text: string) {}
}

export type { Markup };

type Value = string | number | Markup | false | undefined | readonly Value[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function escaped(value: Value): string {
  if (value === undefined || value === false) return "";
  if (value instanceof Markup) return value.text;
  if (typeof value === "object") return value.map(escaped).join("");
  return printable(String(value)).replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

/** A template whose values are escaped, for element content and for attributes in double quotes. */
export function markup(parts: TemplateStringsArray, ...values: Value[]): Markup {
  return new Markup(parts.reduce((text, part, index) => text + escaped(values[index - 1]) + part));
}

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';
