import type { Mark, PassageKind } from "../../model/article.ts";
import type { Block, BlockSection } from "../draft.ts";
import { floatLabel } from "../structure/labels.ts";
import { LineBuilder, type Run } from "./line-builder.ts";
import { type Element, isElement, textOf } from "./tree.ts";

/** What an element does to the flow of text. Each markup format maps its elements to these. */
export type Role =
  | "skip"
  | "inline"
  /** Inline, with a space on either side. */
  | "spaced"
  | "superscript"
  | "subscript"
  | `${Mark["kind"]}-link`
  | "paragraph"
  /** Ends the paragraph around it only afterwards, so that the sentence stays whole: a footnote or a box. */
  | "aside"
  | "section"
  | "heading"
  | "figure"
  | "table-figure"
  | "supplement"
  | "label"
  | "table"
  | "row"
  | "cell";

export interface Vocabulary {
  roleOf(element: Element, parent: Element): Role;
  /** The section that a section element declares. */
  sectionOf?(element: Element): BlockSection | undefined;
  /** A heading's level, where sections do not nest. */
  levelOf?(heading: Element): number | undefined;
  /** Whether the document links its citations. */
  linksCitations: boolean;
}

const LINK_KINDS = new Map<Role, Mark["kind"]>([
  ["figure-link", "figure"],
  ["table-link", "table"],
  ["citation-link", "citation"],
  ["supplement-link", "supplement"],
]);

/** Formatters put each element on a line of its own, which would part it from its brackets and hyphens. */
const INDENTATION = /^\n[ \t]+(?=[)\],;:]|\.(?!\d)|[-–/](?! ))|(?<=[([]|(?<! )[-–/]|^\n[ \t]+[-–/])\n[ \t]+$/g;

/** The blocks of `root` in reading order. */
export function blocksOf(root: Element | undefined, vocabulary: Vocabulary): Block[] {
  return root ? new Flow(vocabulary).read(root) : [];
}

/** All the text of `root` as one block. */
export function lineOf(root: Element | undefined, vocabulary: Vocabulary, kind: PassageKind): Block[] {
  return root ? new Flow(vocabulary).readLine(root, kind) : [];
}

class Flow {
  private readonly blocks: Block[] = [];
  private readonly line: LineBuilder;
  /** Figures, tables and notes met inside a paragraph, which follow it. */
  private deferred: [Element, Role][] = [];
  private depth = 0;
  /** Inside a caption, heading or cell, paragraphs run on. */
  private runsOn = false;
  /** The figure or table being read. */
  private float: { kind: PassageKind; label?: string } | undefined;
  private openSection: Block | undefined;

  constructor(private readonly vocabulary: Vocabulary) {
    this.line = new LineBuilder(vocabulary.linksCitations);
  }

  read(root: Element): Block[] {
    this.paragraph(root);
    return this.blocks;
  }

  readLine(root: Element, kind: PassageKind): Block[] {
    this.runOn(root);
    this.emit(kind);
    return this.blocks;
  }

  private children(parent: Element): void {
    for (const node of parent.children) {
      if (isElement(node)) this.element(node, this.vocabulary.roleOf(node, parent));
      else this.line.add(node.includes("\n") ? node.replace(INDENTATION, "") : node);
    }
  }

  private element(element: Element, role: Role): void {
    if (role === "inline") this.children(element);
    else if (role === "skip") return;
    else if (role === "superscript" || role === "subscript" || LINK_KINDS.has(role)) this.runs(element, role);
    else if (role === "label") this.label(element);
    else if (role === "spaced" || role === "row" || role === "cell") this.spaced(element);
    else if (role === "paragraph" || role === "section" || role === "heading") this.division(element, role);
    else if (this.line.isEmpty && !this.runsOn) this.setApart(element, role);
    else this.deferred.push([element, role]);
  }

  private division(element: Element, role: Role): void {
    if (this.runsOn) {
      this.spaced(element);
      if (role === "heading") this.line.endSentence();
    } else if (role === "section") this.section(element);
    else if (role === "heading") this.heading(element);
    else this.paragraph(element);
  }

  private runs(element: Element, role: Role): void {
    for (const { text, script, link } of this.runsOf(element, role, { text: "" }, [])) {
      this.line.addRun(text, script, link);
    }
  }

  /** Links and scripts nest either way round, so each run of text takes both from its ancestors. */
  private runsOf(element: Element, role: Role, outer: Run, runs: Run[]): Run[] {
    const script = outer.script ?? (role === "superscript" || role === "subscript" ? role : undefined);
    const link = outer.link ?? LINK_KINDS.get(role);
    for (const node of element.children) {
      const last = runs.at(-1);
      if (isElement(node)) {
        const innerRole = this.vocabulary.roleOf(node, element);
        if (innerRole !== "skip") this.runsOf(node, innerRole, { text: "", script, link }, runs);
      } else if (last && last.script === script && last.link === link) last.text += node;
      else runs.push({ text: node, script, link });
    }
    return runs;
  }

  private spaced(element: Element): void {
    this.line.add(" ");
    this.children(element);
    this.line.add(" ");
  }

  private runOn(element: Element): void {
    const before = this.runsOn;
    this.runsOn = true;
    this.children(element);
    this.runsOn = before;
  }

  private paragraph(element: Element): void {
    this.endParagraph();
    this.children(element);
    this.endParagraph();
  }

  private endParagraph(): void {
    this.emit(this.float?.kind ?? "paragraph");
    if (this.deferred.length === 0) return;
    const waiting = this.deferred;
    this.deferred = [];
    for (const [element, role] of waiting) this.setApart(element, role);
  }

  private emit(kind: PassageKind): Block | undefined {
    const { text, marks } = this.line.take();
    if (text.trim() === "") return undefined;
    const block: Block = { kind, text: text.trimEnd(), marks, label: this.float?.label };
    this.blocks.push(block);
    this.openSection = undefined;
    return block;
  }

  private section(element: Element): void {
    this.endParagraph();
    this.depth++;
    this.openSection = { kind: "heading", text: "", level: this.depth, section: this.vocabulary.sectionOf?.(element) };
    this.blocks.push(this.openSection);
    this.paragraph(element);
    this.depth--;
  }

  private heading(element: Element): void {
    this.endParagraph();
    this.runOn(element);
    if (this.openSection) Object.assign(this.openSection, this.line.take());
    else {
      const block = this.emit("heading");
      if (block) block.level = this.vocabulary.levelOf?.(element) ?? this.depth + 1;
    }
    this.openSection = undefined;
  }

  private label(element: Element): void {
    if (this.float && this.float.label === undefined && this.line.isEmpty) {
      this.float.label = floatLabel(textOf(element) ?? "", this.float.kind);
    } else this.spaced(element);
  }

  private setApart(element: Element, role: Role): void {
    if (role === "table") this.table(element);
    else if (role === "aside") this.paragraph(element);
    else this.caption(element, role);
  }

  /** A figure's label, title and legend make one caption; a table and the figures inside it follow. */
  private caption(element: Element, role: Role): void {
    const outer = this.float;
    const first = this.blocks.length;
    this.float = { kind: role === "table-figure" ? "table-caption" : "figure-caption" };
    this.runOn(element);
    this.endParagraph();
    this.float = outer;
    if (role !== "supplement") return;
    for (const block of this.blocks.slice(first)) block.section = "supplement";
  }

  private table(element: Element): void {
    this.rows(element);
    this.emit("table");
    this.endParagraph();
  }

  private rows(parent: Element): void {
    let cells = 0;
    for (const node of parent.children) {
      if (!isElement(node)) continue;
      const role = this.vocabulary.roleOf(node, parent);
      if (role === "cell") {
        if (cells++ > 0) this.line.separate("\t");
        this.runOn(node);
      } else if (role === "row") {
        if (!this.line.isEmpty) this.line.separate("\n");
        this.rows(node);
      } else if (role === "inline") this.rows(node);
      else if (role !== "skip") this.deferred.push([node, role === "paragraph" ? "table-figure" : role]);
    }
  }
}
