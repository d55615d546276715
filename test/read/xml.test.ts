import fc from "fast-check";
import { expect, test } from "vitest";
import { parseXml } from "../../src/read/markup/xml.ts";

/** The tree less its `ref` elements. Neighbouring texts are joined, since a comment may part them. */
function plain({ name, attributes, children }) {
  const joined = [];
  for (const node of children.filter((child) => child.name !== "ref")) {
    if (typeof node !== "string") joined.push(plain(node));
    else if (typeof joined.at(-1) === "string") joined.push(joined.pop() + node);
    else joined.push(node);
  }
  return { name, attributes: { ...attributes }, children: joined };
}

const leaf = fc.constantFrom(
  "x",
  " ",
  "\r\n",
  "β𝒚",
  ">",
  "&amp;lt;",
  "&#x3b1;",
  "<!-- <p> -->",
  "<![CDATA[<p>&amp;]]>",
  "<?pi <p> ?>",
);
const attributes = fc.constantFrom("", " ", ' id="1"', '\n x:y = \'a"/>\' z="&lt;"');
const { content } = fc.letrec((tie) => ({
  content: fc.array(fc.oneof({ maxDepth: 4 }, leaf, tie("element")), { maxLength: 5 }).map((parts) => parts.join("")),
  element: fc
    .tuple(fc.constantFrom("p", "pp", "ref", "ref-list", "m:é"), attributes, tie("content"), fc.constantFrom("", " "))
    .map(([name, given, inner, space]) =>
      inner ? `<${name}${given}>${inner}</${name}${space}>` : `<${name}${given}/>`,
    ),
}));
const documents = content.map(
  (inner) => `<?xml version="1.0"?>\n<!DOCTYPE root [<!ELEMENT p ANY>]><root>${inner}</root>\n`,
);

test("cutting elements out before parsing changes nothing else", () => {
  fc.assert(
    fc.property(documents, (xml) => void expect(plain(parseXml(xml, { omit: ["ref"] }))).toEqual(plain(parseXml(xml)))),
    { numRuns: 500 },
  );
});

test("no document passes when it is cut short", () => {
  fc.assert(
    fc.property(documents, fc.nat(), (xml, cut) => {
      expect(() => parseXml(xml.slice(0, cut % (xml.length - 1)), { omit: ["ref"] })).toThrow(/malformed XML/);
    }),
  );
});

test.each([
  "<a><b></a></b>",
  "<a></ab>",
  "<a>1 < 2</a>",
  "<a b=c/>",
  "<a/><a/>",
  "x<a/>",
  "<a/>x",
  "<a/></a>",
  "<a><!x></a>",
])("%s is malformed", (xml) => {
  expect(() => parseXml(xml)).toThrow(/malformed XML/);
});
