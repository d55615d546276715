import { Parser } from "htmlparser2";
import { checkElementDepth } from "../limits.ts";
import type { Element } from "./tree.ts";

/** A nameless element that holds the page. */
export function parseHtml(html: string): Element {
  const open: Element[] = [{ name: "", attributes: {}, children: [] }];
  new Parser({
    onopentag(name, attributes): void {
      const element: Element = { name, attributes, children: [] };
      open[open.length - 1].children.push(element);
      checkElementDepth(open.push(element) - 1);
    },
    ontext(text): void {
      const { children } = open[open.length - 1];
      if (typeof children.at(-1) === "string") children[children.length - 1] += text;
      else children.push(text);
    },
    onclosetag(): void {
      if (open.length > 1) open.pop();
    },
  }).end(html);
  return open[0];
}
