import { Fragment, type VNode } from "preact";
import { type Candidate, isReported } from "../../curation/candidates.ts";
import type { WorkbenchInfo } from "../../server/replies.ts";
import { STATUS_LABELS } from "../../write/labels.ts";
import { Blank, Button, Score, useInView } from "../parts.tsx";
import { PairDetail } from "./pair-detail.tsx";
import type { Session } from "./session.ts";

/** A large table can yield thousands of pairs. Only this many on each side of the current one are drawn. */
const REACH = 100;
const MARKS = { accepted: "✓", rejected: "✕", open: "" };

function groupOf(candidate: Candidate | undefined): string | undefined {
  if (!candidate || isReported(candidate)) return undefined;
  return candidate.found ? "Not reported" : "From your decisions";
}

function PairHeading({ pair, isCurrent, onSelect }: { pair: Candidate; isCurrent: boolean; onSelect(): void }): VNode {
  const { members, verdict, found, evidence } = pair;
  return (
    <button type="button" class="heading" aria-expanded={isCurrent} onClick={onSelect}>
      <span class="mark" role="img" aria-label={verdict ?? "open"}>
        {MARKS[verdict ?? "open"]}
      </span>
      <span class="names grow">
        {members[0].name} – {members[1].name}
      </span>
      {found && found.status !== "reported" && <span class="tag">{STATUS_LABELS[found.status]}</span>}
      <small title="Sentences">{evidence.length}×</small>
      {found && <Score value={found.score} />}
    </button>
  );
}

export function PairList({ session, info }: { session: Session; info: WorkbenchInfo }): VNode {
  const { candidates, pair: current } = session.value;
  const element = useInView<HTMLDivElement>(session.current?.key);
  const [from, to] = [Math.max(0, current - REACH), Math.min(candidates.length, current + REACH)];
  return (
    <div class="pairs scrolling">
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
        const isCurrent = index === current;
        return (
          <Fragment key={pair.key}>
            {groupOf(pair) !== groupOf(candidates[index - 1]) && <h2>{groupOf(pair)}</h2>}
            <div
              ref={isCurrent ? element : undefined}
              class={`pair ${pair.verdict ?? "open"}`}
              aria-current={isCurrent}
            >
              <PairHeading pair={pair} isCurrent={isCurrent} onSelect={() => session.select(index)} />
              {isCurrent && <PairDetail session={session} pair={pair} info={info} />}
            </div>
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
