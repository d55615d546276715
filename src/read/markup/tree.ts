import { cleanLine } from "../clean-text.ts";

/** An element of XML or HTML. Names keep their prefixes. */
export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Node[];
}

export type Node = Element | string;

export function isElement(node: Node): node is Element {
  return typeof node !== "string";
}

export function childrenNamed(parent: Element | undefined, name: string): Element[] {
  return (parent?.children ?? []).filter((node): node is Element => isElement(node) && node.name === name);
}

/** The element at a path of child names. */
export function child(parent: Element | undefined, ...path: string[]): Element | undefined {
  let found = parent;
  for (const name of path) {
    found = found?.children.find((node): node is Element => isElement(node) && node.name === name);
  }
  return found;
}

/** The outermost descendants that have a name or pass a test, in document order. */
export function findAll(root: Element | undefined, wanted: string | ((element: Element) => boolean)): Element[] {
  const found: Element[] = [];
  const visit = (parent: Element): void => {
    for (const node of parent.children) {
      if (!isElement(node)) continue;
      if (typeof wanted === "string" ? node.name === wanted : wanted(node)) found.push(node);
      else visit(node);
    }
  };
  if (root) visit(root);
  return found;
}

export function find(root: Element | undefined, wanted: string | ((element: Element) => boolean)): Element | undefined {
  return findAll(root, wanted)[0];
}

export function rawText(node: Node | undefined): string {
  if (node === undefined) return "";
  if (!isElement(node)) return node;
  let text = "";
  for (const inner of node.children) text += rawText(inner);
  return text;
}

/** The text on one line, or undefined if there is none. */
export function textOf(element: Element | undefined): string | undefined {
  return cleanLine(rawText(element)) || undefined;
}
