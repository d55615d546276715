import { SaxesParser } from "saxes";
import { openWriter, writeDocument } from "../../src/write/index.ts";

export const written = async (format, results, display) => writeDocument(await openWriter(format), results, display);

export const rowsOf = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));

/** Every element in document order, as `{ name, attributes, text, children }`. Throws if the XML is not well formed. */
export function elementsOf(xml) {
  const elements = [];
  const open = [{ text: "", children: [] }];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    const element = { name, attributes, text: "", children: [] };
    open.at(-1).children.push(element);
    open.push(element);
    elements.push(element);
  });
  parser.on("text", (text) => {
    open.at(-1).text += text;
  });
  parser.on("closetag", () => open.pop());
  parser.write(xml).close();
  return elements;
}
