import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { JudgedEvidence, PairSummary } from "../../server/replies.ts";
import { counted } from "../../write/plain-text.ts";
import { shortSpecies } from "../../write/reported.ts";
import { call } from "../api.ts";
import { clamp, stepping, useShortcuts } from "../keys.ts";
import { Blank, Score, SearchField, useInView, useTitle } from "../parts.tsx";
import { articleLink, goTo, networkLink, retype } from "../places.ts";
import { useLoaded } from "../state.ts";
import { Graph } from "./graph.tsx";

const MOST_PAIRS = 80;
const MOST_ARTICLES = 30;
const LEAST_SCORES = [0, 0.5, 0.7, 0.9];

const keyOf = ({ a, b }: PairSummary): string => [a.accession, b.accession].sort().join(" ");

function EvidenceList({ pair, minScore }: { pair: PairSummary; minScore: number }): VNode {
  const query = { protein: pair.a.accession, partner: pair.b.accession, minScore, limit: MOST_ARTICLES };
  const { value, error } = useLoaded(JSON.stringify(query), () => call<JudgedEvidence[]>("evidence", query));
  return (
    <div class="detail scrolling">
      <p class={error ? "hint failed" : "hint"}>
        {error ?? [pair.a, pair.b].map(({ accession, species }) => `${accession} ${shortSpecies(species)}`).join(" – ")}
      </p>
      {value?.map(({ article, title, year, sentence, place, methods, score, verdict, retraction }) => (
        <section key={article}>
          <a href={articleLink(article, keyOf(pair))}>{title ?? article}</a>
          <blockquote>{sentence}</blockquote>
          <p class="hint">
            {[score.toFixed(2), year, place, ...methods.map(({ name }) => name)].filter(Boolean).join(" · ")}{" "}
            {verdict && <span class={`tag ${verdict}`}>{verdict}</span>}{" "}
            {retraction && <span class="tag failed">retracted</span>}
          </p>
        </section>
      ))}
      {pair.articles > MOST_ARTICLES && (
        <p class="hint">
          The best {MOST_ARTICLES} of {counted(pair.articles, "article")}.
        </p>
      )}
    </div>
  );
}

function PairsAndGraph({ pairs, minScore }: { pairs: PairSummary[]; minScore: number }): VNode {
  const [chosen, setChosen] = useState({ pairs, index: 0 });
  const current = chosen.pairs === pairs ? chosen.index : 0;
  const choose = (index: number): void => setChosen({ pairs, index: clamp(index, pairs.length) });
  const element = useInView<HTMLButtonElement>(current);
  useShortcuts([
    ...stepping("pair", (by) => choose(current + by)),
    {
      keys: ["Enter"],
      label: "Open its best article",
      run: () => goTo(articleLink(pairs[current].best.article, keyOf(pairs[current]))),
    },
  ]);
  return (
    <div class="split">
      <Graph pairs={pairs} current={current} onPair={choose} onProtein={(accession) => goTo(networkLink(accession))} />
      <aside aria-label="Pairs">
        <div class="pairs">
          {pairs.map((pair, index) => (
            <button
              key={keyOf(pair)}
              type="button"
              ref={index === current ? element : undefined}
              class="pair"
              aria-current={index === current}
              tabIndex={index === current ? 0 : -1}
              onClick={() => choose(index)}
            >
              <span class="names grow">
                {[pair.a, pair.b].map(({ symbol, accession }) => symbol || accession).join(" – ")}
              </span>
              <small>{counted(pair.articles, "article")}</small>
              <Score value={pair.best.score} />
            </button>
          ))}
        </div>
        <EvidenceList key={keyOf(pairs[current])} pair={pairs[current]} minScore={minScore} />
      </aside>
    </div>
  );
}

/** The store's pairs, or one protein's partners, as the models report them. */
export function NetworkView({ protein }: { protein: string }): VNode {
  const [minScore, setMinScore] = useState(0);
  const query = { protein: protein.trim(), minScore, limit: MOST_PAIRS };
  const { value: pairs, error } = useLoaded(JSON.stringify(query), () => call<PairSummary[]>("pairs", query));
  const field = useRef<HTMLInputElement>(null);
  useShortcuts([{ keys: ["/"], label: "Search by protein", run: () => field.current?.select() }]);
  useTitle(protein ? `Partners of ${protein}` : "Network");

  function content(): VNode {
    if (error)
      return (
        <Blank title="The network cannot be drawn" isError>
          {error}
        </Blank>
      );
    if (!pairs) return <Blank title="Loading…" />;
    if (pairs.length > 0) return <PairsAndGraph pairs={pairs} minScore={minScore} />;
    if (protein)
      return (
        <Blank title={`No stored pair has “${protein}”`}>
          A protein is found by its whole symbol, accession or name.
        </Blank>
      );
    return <Blank title="No pairs to show">The pairs of the articles that you add appear here.</Blank>;
  }

  return (
    <div class="network">
      <div class="toolbar">
        <SearchField
          field={field}
          label="Protein"
          shortcut="/"
          value={protein}
          onInput={(text) => retype(networkLink(text))}
        />
        <select aria-label="Least score" onChange={(event) => setMinScore(Number(event.currentTarget.value))}>
          {LEAST_SCORES.map((score) => (
            <option key={score} value={score}>
              {score === 0 ? "Any score" : `Score ≥ ${score}`}
            </option>
          ))}
        </select>
        <span class="hint grow">
          {pairs &&
            (pairs.length < MOST_PAIRS ? counted(pairs.length, "pair") : `The ${MOST_PAIRS} best-supported pairs`)}
          . Click a line for its evidence, or a protein for its partners.
        </span>
      </div>
      {content()}
    </div>
  );
}
