import { type Element, findAll, isElement, rawText, textOf } from "../markup/tree.ts";
import { sectionNamedBy } from "../structure/headings.ts";

const NEVER_CONTENT = new Set(
  "head title script style noscript template svg iframe object select textarea nav dialog annotation".split(" "),
);
/** Reference lists, peer review and lay summaries, by a class or id. */
const NOT_FINDINGS =
  /(?:^|[\s_-])(?:ref-?list\d*|references?(?:[_-]list)?|bibliography|referee|peer-review|sub-article|decision-letter|author-response|executive-summary|digest)(?:$|\s|-(?:section|content|container|report|response))/i;
/** The page's furniture. A wrapper of the whole article may bear these names too, as in "has-sidebar". */
const FURNITURE =
  /(?:^|[\s_-])(?:sidebar|footer(?<!article-footer|table-footer)|nav(?:bar|igation)?|menu|breadcrumbs?|cookies?|banner|share|social|advert\w*|comments?|related|recommend(?:ed|ations)|metrics|modal|popup-window|tooltip|toolbar|downloads?|sr-only|visually-hidden|authors?|contrib|aff|affiliations?|permissions|largeobj-link)(?:$|[\s_-])/i;
/** The whole text of a link or button that stands in a figure, a table or an abstract. */
const CONTROL =
  /^(?:Open in (?:a )?(?:new|separate) \w+|Download(?: \w+){0,3}|View (?:larger?|this|popup|inline|full)(?: \w+)?|Full[ -]size \w+|Click (?:here )?to \w+(?: \w+)?|Go to|DOI: ?https?:\S+)[.:]?$/i;
const POP_UP = /hidden|off-screen|pop-?(?:up|over)|overlay|dropBlock__/i;
/** The article is the innermost element that holds this much of the page's prose. */
const CONTENT_SHARE = 0.93;
const MIN_RUNNING_TEXT = 20;
const MIN_PARAGRAPH_LENGTH = 120;

export function namesOf({ attributes }: Element): string {
  return `${attributes.class ?? ""} ${attributes.id ?? ""}`;
}

/** Removes scripts, menus and the like, and returns the article's main element and the sections that stand apart from it. */
export function mainContent(page: Element): Element[] {
  prune(
    page,
    (element, parent) =>
      NEVER_CONTENT.has(element.name) ||
      isControl(element, parent) ||
      isPopUp(element, parent) ||
      (isBox(element) && NOT_FINDINGS.test(namesOf(element))),
  );
  let weights = proseWeights(page);
  const half = (weights.get(page) ?? 0) / 2;
  const isFurniture = (element: Element): boolean =>
    element.name === "footer" || (element.name !== "p" && element.name !== "a" && FURNITURE.test(namesOf(element)));
  prune(page, (element) => isFurniture(element) && (weights.get(element) ?? 0) <= half && !holdsSection(element));
  weights = proseWeights(page);
  const needed = Math.max(1, (weights.get(page) ?? 0) * CONTENT_SHARE);
  let main = page;
  for (let inner: Element | undefined = page; inner && !hasOwnHeading(main); ) {
    main = inner;
    inner = main.children.filter(isElement).find((child) => child.name !== "p" && (weights.get(child) ?? 0) >= needed);
  }
  const isPart = (element: Element): boolean =>
    Boolean(weights.get(element)) && (/abstract/i.test(namesOf(element)) || isNamedSection(element));
  const parts = findAll(page, (element) => element === main || (isPart(element) && !contains(element, main)));
  return parts.includes(main) ? parts : [main];
}

/** A citation may carry its whole reference, to be shown on a click. Hidden sections and legends are kept. */
function isPopUp({ attributes }: Element, parent: Element): boolean {
  if (isBox(parent) || parent.name === "body") return false;
  return "hidden" in attributes || /display: ?none/.test(attributes.style ?? "") || POP_UP.test(attributes.class ?? "");
}

function isControl(element: Element, parent: Element): boolean {
  // A button in running text is a link to a figure or a reference.
  if (element.name === "button")
    return !parent.children
      .slice(0, 3)
      .some((node) => !isElement(node) && node.length > MIN_RUNNING_TEXT && node.trim() !== "");
  return (element.name === "a" || element.name === "p") && CONTROL.test(rawText(element).trim());
}

function isBox({ name }: Element): boolean {
  return name !== "a" && name !== "sup" && name !== "span" && name !== "body";
}

/** Ids are often made from headings: "sec-related-kinases" is a section, not a box of related articles. */
function holdsSection(element: Element): boolean {
  return !FURNITURE.test(element.attributes.class ?? "") && (element.name === "section" || /^h\d$/.test(element.name));
}

function hasOwnHeading({ name, children }: Element): boolean {
  return name === "article" || children.some((node) => isElement(node) && /^h[12]$/.test(node.name));
}

function isNamedSection({ children }: Element): boolean {
  return children.some((node) => isElement(node) && /^h[23]$/.test(node.name) && sectionNamedBy(textOf(node) ?? ""));
}

function contains(outer: Element, inner: Element): boolean {
  return findAll(outer, (element) => element === inner).length > 0;
}

function prune(parent: Element, isUnwanted: (element: Element, parent: Element) => boolean): void {
  parent.children = parent.children.filter((node) => !isElement(node) || !isUnwanted(node, parent));
  for (const node of parent.children) if (isElement(node)) prune(node, isUnwanted);
}

/** For each element, the length of the paragraphs in it. */
function proseWeights(page: Element): Map<Element, number> {
  const weights = new Map<Element, number>();
  const weigh = (element: Element): number => {
    let own = 0;
    let inner = 0;
    for (const node of element.children) {
      if (isElement(node)) inner += weigh(node);
      else own += node.trim().length;
    }
    const weight = inner + (own >= MIN_PARAGRAPH_LENGTH ? own : 0);
    weights.set(element, weight);
    return weight;
  };
  weigh(page);
  return weights;
}
