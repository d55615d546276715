import { Fragment, type VNode } from "preact";
import { type Candidate, isReported } from "../../curation/candidates.ts";
import { STATUS_LABELS } from "../../write/labels.ts";
import { Blank, Button, Score, useInView } from "../parts.tsx";
import type { Session } from "./session.ts";

/** A large table can yield thousands of pairs. Only this many on each side of the current one are drawn. */
const REACH = 100;
const MARKS = { accepted: "✓", rejected: "✕", open: "" };

function groupOf(candidate: Candidate | undefined): string | undefined {
  if (!candidate || isReported(candidate)) return undefined;
  return candidate.found ? "Not reported" : "From your decisions";
}

function PairRow({ pair, isCurrent, onSelect }: { pair: Candidate; isCurrent: boolean; onSelect(): void }): VNode {
  const { members, verdict = "open", found } = pair;
  const element = useInView<HTMLButtonElement>(isCurrent);
  return (
    <button
      type="button"
      ref={isCurrent ? element : undefined}
      class={`pair ${verdict}`}
      aria-current={isCurrent}
      tabIndex={isCurrent ? 0 : -1}
      onClick={onSelect}
    >
      <span class="mark" role="img" aria-label={verdict}>
        {MARKS[verdict]}
      </span>
      <span class="names grow">
        {members[0].name} – {members[1].name}
      </span>
      {found && found.status !== "reported" ? (
        <span class="tag">{STATUS_LABELS[found.status]}</span>
      ) : (
        <small>{members.map(({ entry }) => entry?.accession).join(" ")}</small>
      )}
      {found && <Score value={found.score} />}
    </button>
  );
}

export function PairList({ session }: { session: Session }): VNode {
  const { candidates, pair: current } = session.value;
  const [from, to] = [Math.max(0, current - REACH), Math.min(candidates.length, current + REACH)];
  return (
    <div class="pairs">
      {!candidates.some(isReported) && (
        <Blank title="No interaction is reported">
          If the article shows one, select the sentence and press <kbd>n</kbd>.
        </Blank>
      )}
      {from > 0 && (
        <Button kind="quiet" onClick={() => session.select(from - 1)}>
          {from} earlier pairs
        </Button>
      )}
      {candidates.slice(from, to).map((pair, position) => {
        const index = from + position;
        return (
          <Fragment key={pair.key}>
            {groupOf(pair) !== groupOf(candidates[index - 1]) && <h2>{groupOf(pair)}</h2>}
            <PairRow pair={pair} isCurrent={index === current} onSelect={() => session.select(index)} />
          </Fragment>
        );
      })}
      {to < candidates.length && (
        <Button kind="quiet" onClick={() => session.select(to)}>
          {candidates.length - to} more pairs
        </Button>
      )}
    </div>
  );
}
