import { decode } from "../../assets/decode.ts";
import { collect, UnpackingMeter } from "../containers/byte-stream.ts";
import { openZip } from "../containers/zip.ts";
import type { Block, Draft } from "../draft.ts";
import { joinRuns, type Run } from "../markup/line-builder.ts";
import { fromPrivateUse, fromSymbolFont } from "../markup/symbol-font.ts";
import { child, childrenNamed, type Element, findAll, isElement, rawText } from "../markup/tree.ts";
import { parseXml } from "../markup/xml.ts";
import { tidyMetadata } from "../metadata.ts";
import { recoverStructure } from "../structure/prose.ts";
import { isHeadingLike, withRunInHeading } from "../structure/run-in.ts";

/** Tracked deletions, and the second copy of a drawing that is kept for old programs. */
const GONE = new Set(["w:del", "w:moveFrom", "mc:Fallback"]);
const CHARACTERS = new Map([
  ["w:tab", " "],
  ["w:br", " "],
  ["w:cr", " "],
  ["w:noBreakHyphen", "-"],
]);
/** Reference managers' lists, and tables of contents. */
const OMITTED_STYLE = /bibliograph|^toc \d/;
const BODY_OUTLINE_LEVEL = 9;

type Styles = Map<string | undefined, Element>;

export async function readDocx(bytes: Uint8Array): Promise<Draft> {
  const zip = await openZip(bytes);
  const meter = new UnpackingMeter(bytes.length);
  const part = async (pattern: RegExp): Promise<Element | undefined> => {
    const member = zip.members.find(({ path }) => pattern.test(path));
    return member && parseXml(decode(await collect(meter.countUnpacked(member.open()))));
  };
  const document = await part(/^word\/document\d*\.xml$/);
  if (!document) throw new Error("a zip archive, but not a Word document");
  const styleList = childrenNamed(await part(/^word\/styles\d*\.xml$/), "w:style");
  const styles: Styles = new Map(styleList.map((style) => [style.attributes["w:styleId"], style]));
  const blocks = recoverStructure(blocksIn(document, styles));
  return { metadata: tidyMetadata({ title: blocks.find(({ kind }) => kind === "title")?.text }), blocks };
}

function present(root: Element, ...names: string[]): Element[] {
  return findAll(root, ({ name }) => GONE.has(name) || names.includes(name)).filter(({ name }) => !GONE.has(name));
}

function settingOf(element: Element | undefined, ...path: string[]): string | undefined {
  return child(element, ...path)?.attributes["w:val"];
}

function blocksIn(root: Element, styles: Styles): Block[] {
  return present(root, "w:p", "w:tbl").flatMap((element) => {
    if (element.name === "w:tbl") return tableBlocks(element, styles);
    const textBoxes = present(element, "w:txbxContent").flatMap((box) => blocksIn(box, styles));
    return [...paragraphBlocks(element, styles), ...textBoxes];
  });
}

function paragraphBlocks(paragraph: Element, styles: Styles): Block[] {
  const runs = present(paragraph, "w:r", "m:r").map((run) => runOf(run, styles));
  const line = joinRuns(runs);
  const styleId = settingOf(paragraph, "w:pPr", "w:pStyle");
  const style = styles.get(styleId);
  const name = (settingOf(style, "w:name") ?? styleId ?? "").toLowerCase();
  if (line.text === "" || OMITTED_STYLE.test(name)) return [];
  if (name === "title") return [{ kind: "title", ...line }];
  if (name === "abstract") return [{ kind: "paragraph", section: "abstract", ...line }];
  const outline = settingOf(paragraph, "w:pPr", "w:outlineLvl") ?? settingOf(style, "w:pPr", "w:outlineLvl");
  const level = Number(/^heading ?(\d)$/.exec(name)?.[1] ?? Number(outline ?? BODY_OUTLINE_LEVEL) + 1);
  if (level <= BODY_OUTLINE_LEVEL) return [{ kind: "heading", level, ...line }];
  // Most authors make their headings bold by hand.
  const plainFrom = runs.findIndex(({ text, isEmphasised }) => !isEmphasised && text.trim() !== "");
  if (plainFrom >= 0) return withRunInHeading(runs, plainFrom);
  return [{ kind: isHeadingLike(line.text) ? "heading" : "paragraph", ...line }];
}

function runOf(run: Element, styles: Styles): Run & { isEmphasised?: boolean } {
  const own = child(run, "w:rPr");
  const property = (name: string): Element | undefined =>
    child(own, name) ?? child(styles.get(settingOf(own, "w:rStyle") ?? ""), "w:rPr", name);
  const isOn = (name: string): boolean => {
    const setting = property(name);
    return setting !== undefined && !["0", "false"].includes(setting.attributes["w:val"] ?? "");
  };
  if (isOn("w:vanish")) return { text: "" };
  const text = run.children.filter(isElement).map(charactersOf).join("");
  const alignment = property("w:vertAlign")?.attributes["w:val"];
  return {
    text: property("w:rFonts")?.attributes["w:ascii"] === "Symbol" ? fromSymbolFont(text) : fromPrivateUse(text),
    script: alignment === "superscript" || alignment === "subscript" ? alignment : undefined,
    isEmphasised: isOn("w:b") || isOn("w:i"),
  };
}

function charactersOf(element: Element): string {
  if (element.name === "w:t" || element.name === "m:t") return rawText(element);
  if (element.name !== "w:sym") return CHARACTERS.get(element.name) ?? "";
  const character = String.fromCharCode(Number.parseInt(element.attributes["w:char"] ?? "20", 16));
  return element.attributes["w:font"] === "Symbol" ? fromSymbolFont(character) : " ";
}

function tableBlocks(table: Element, styles: Styles): Block[] {
  const rows = present(table, "w:tr").map((row) => present(row, "w:tc").map((cell) => blocksIn(cell, styles)));
  // A table of one column only frames a figure and its legend.
  if (rows.every((cells) => cells.length < 2)) return rows.flat(2);
  const cellText = (blocks: Block[]): string => blocks.map(({ text }) => text.replace(/[\t\n]+/g, " ")).join(" ");
  return [
    {
      kind: "table",
      text: rows
        .map((cells) => cells.map(cellText).join("\t"))
        .join("\n")
        .trimEnd(),
    },
  ];
}
