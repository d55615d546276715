import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { correctedProteins, isAnchored } from "../../curation/candidates.ts";
import { memberKey } from "../../curation/decisions.ts";
import type { Passage } from "../../model/article.ts";
import type { Protein } from "../../model/mention.ts";
import type { Result } from "../../model/result.ts";
import { type Span, spansWithin } from "../../model/span.ts";
import { type Run, runsOf, splitSpan } from "./runs.ts";
import type { State } from "./session.ts";

/** What the chosen pair lights up in one passage. */
interface Emphasis {
  /** The current sentence, if it is here, comes first. */
  quotes: Span[];
  hasCurrent: boolean;
  /** The side, "a" or "b", of those of its proteins that are in the pair, by protein index. */
  sides: Record<number, string>;
}

interface PassageProps {
  passage: Passage;
  result: Result;
  proteins: readonly Protein[];
  emphasis: Emphasis;
}

function describe({ kind, entry }: Protein): string {
  if (entry) return `${entry.symbol} ${entry.accession}, ${entry.species}`;
  return kind === "family" ? "A family or complex" : "Not in the lexicon";
}

function runElement(
  { start, end, mention, species, quotes }: Run,
  { result, proteins, emphasis }: PassageProps,
): VNode {
  const protein = mention && proteins[mention.protein];
  const classes = [
    protein ? `protein ${protein.kind} side-${emphasis.sides[mention.protein] ?? "none"}` : species && "species",
    quotes.length > 0 && (emphasis.hasCurrent && quotes[0] === 0 ? "quoted current" : "quoted"),
  ];
  const title = protein ? `${describe(protein)}. Click to correct.` : species && `taxid ${species.taxid}`;
  return (
    <span
      key={start}
      class={classes.filter(Boolean).join(" ") || undefined}
      title={title}
      data-start={start}
      data-protein={mention?.protein}
    >
      {result.article.text.slice(start, end)}
    </span>
  );
}

function passageElement(props: PassageProps): VNode {
  const { passage, result, emphasis } = props;
  const { text } = result.article;
  const layers = { mentions: result.mentions, species: result.species, quotes: emphasis.quotes };
  const marked = (span: Span): VNode[] => runsOf(span, layers).map((run) => runElement(run, props));
  switch (passage.kind) {
    case "title":
      return <h1>{marked(passage)}</h1>;
    case "heading":
      return <h2>{marked(passage)}</h2>;
    case "paragraph":
      return <p class={passage.section}>{marked(passage)}</p>;
    case "table":
      return (
        <div class="table">
          <table>
            <tbody>
              {splitSpan(text, passage, "\n").map((row) => (
                <tr key={row.start}>
                  {splitSpan(text, row, "\t").map((cell) => (
                    <td key={cell.start}>{marked(cell)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      );
    default:
      return (
        <p class="caption">
          {passage.label && <b>{passage.label}. </b>}
          {marked(passage)}
        </p>
      );
  }
}

/** Drawn again only if its own marks change, so that stepping through a long article costs what a short one does. */
function PassageView(props: PassageProps): VNode {
  return useMemo(() => passageElement(props), [props.passage, props.proteins, JSON.stringify(props.emphasis)]);
}

/** Passages out of sight have guessed heights, which change once they are near, so the aim is taken again. */
function reveal(pane: HTMLElement): () => void {
  const AIMS = 3;
  const MARGIN = 60;
  let frame = 0;
  const aim = (left: number): void => {
    const target = pane.querySelector(".current.side-a, .current.side-b") ?? pane.querySelector(".current");
    if (!target) return;
    const [inner, outer] = [target.getBoundingClientRect(), pane.getBoundingClientRect()];
    if (inner.top < outer.top + MARGIN || inner.bottom > outer.bottom - 2 * MARGIN)
      target.scrollIntoView({ block: "center" });
    if (left > 1) frame = requestAnimationFrame(() => aim(left - 1));
  };
  aim(AIMS);
  return () => cancelAnimationFrame(frame);
}

export function ArticleText({ state, onProtein }: { state: State; onProtein(protein: Protein): void }): VNode {
  const { result, decisions, candidates, pair, sentence } = state;
  const { id, metadata, passages, text } = result.article;
  const proteins = useMemo(
    () => correctedProteins(result.proteins, decisions.corrections),
    [result, decisions.corrections],
  );
  const { members = [], evidence = [], key } = candidates[pair] ?? {};
  const keys = members.map(memberKey);
  const anchored = evidence.filter((each) => isAnchored(each, text));
  const pane = useRef<HTMLElement>(null);

  function emphasisIn(passage: Passage): Emphasis {
    const inside = anchored.filter(({ start, end }) => start < passage.end && end > passage.start);
    const current = inside.filter((each) => each === evidence[sentence]);
    const sides: Emphasis["sides"] = {};
    for (const { protein } of spansWithin(result.mentions, passage)) {
      const side = keys.indexOf(memberKey(proteins[protein]));
      if (side >= 0) sides[protein] = "ab"[side];
    }
    return {
      quotes: [...current, ...inside].map(({ start, end }) => ({ start, end })),
      hasCurrent: current.length > 0,
      sides,
    };
  }

  useLayoutEffect(() => (pane.current ? reveal(pane.current) : undefined), [key, sentence]);
  useLayoutEffect(() => {
    // A new width breaks every line anew, and the sentence would be lost.
    const onResize = (): unknown => pane.current && reveal(pane.current);
    addEventListener("resize", onResize);
    return () => removeEventListener("resize", onResize);
  }, []);
  useLayoutEffect(() => {
    // With the focus here, Space and the page keys scroll the text.
    pane.current?.focus();
    const stop = new AbortController();
    const onClick = ({ target }: MouseEvent): void => {
      const index = (target as HTMLElement).dataset.protein;
      if (index !== undefined && getSelection()?.isCollapsed) onProtein(proteins[Number(index)]);
    };
    pane.current?.addEventListener("click", onClick, { signal: stop.signal });
    return () => stop.abort();
  }, [proteins]);

  return (
    <article ref={pane} class="text scrolling" tabIndex={-1} aria-label="The article">
      <p class="source">
        {[...new Set([id, metadata.journal, metadata.year, metadata.doi])].filter(Boolean).join(" · ")}
      </p>
      {metadata.retraction && <p class="source failed">Retracted: {metadata.retraction}</p>}
      {passages.map((passage) => (
        <PassageView
          key={passage.start}
          passage={passage}
          result={result}
          proteins={proteins}
          emphasis={emphasisIn(passage)}
        />
      ))}
    </article>
  );
}
