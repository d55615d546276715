import type { VNode } from "preact";
import { type Candidate, isAnchored } from "../../curation/candidates.ts";
import type { Member, Verdict } from "../../curation/decisions.ts";
import type { Reason } from "../../model/interaction.ts";
import type { WorkbenchInfo } from "../../server/replies.ts";
import { excerptOf } from "../../write/excerpt.ts";
import { uniprotUrl } from "../../write/labels.ts";
import { placeOf, shortSpecies } from "../../write/reported.ts";
import { Button } from "../parts.tsx";
import { correct, decide, perform } from "./actions.ts";
import { Experiments } from "./experiments.tsx";
import type { Session } from "./session.ts";

/** Below this, an identification is flagged as worth a look. */
const DOUBTFUL = 0.6;
const MOST_REASONS = 5;

function MemberRow({ session, member, side }: { session: Session; member: Member; side: number }): VNode {
  const { name, entry } = member;
  const { result, decisions } = session.value;
  const isCorrected = decisions.corrections.some(({ names }) => names.includes(name));
  const found = result.proteins.find((protein) => protein.entry && protein.entry.accession === entry?.accession);
  return (
    <li>
      <span class={`protein side-${"ab"[side]}`}>{name}</span>
      <span class="grow">
        {entry ? (
          <>
            {entry.symbol !== name && entry.symbol}{" "}
            <a href={uniprotUrl(entry.accession)} target="_blank" rel="noreferrer">
              {entry.accession}
            </a>{" "}
            <i title={entry.species}>{shortSpecies(entry.species)}</i>{" "}
          </>
        ) : (
          <i>no accession </i>
        )}
        {isCorrected && <span class="tag">corrected</span>}
        {!isCorrected && found && found.confidence < DOUBTFUL && (
          <span class="tag doubtful">{Math.round(100 * found.confidence)}% sure</span>
        )}
      </span>
      <Button kind="quiet" shortcut={`${side + 1}`} onClick={() => perform(session, () => correct(session, member))}>
        Correct
      </Button>
    </li>
  );
}

function EvidenceSteps({ session, pair }: { session: Session; pair: Candidate }): VNode {
  const { sentence, result } = session.value;
  const evidence = pair.evidence[sentence];
  return (
    <section aria-label="Evidence">
      <h3>
        Evidence
        <span class="place grow" title={`Found by: ${evidence.rule}`}>
          {placeOf(evidence)}
        </span>
        {evidence.assertion !== "affirmed" && <span class="tag doubtful">{evidence.assertion}</span>}
        {!isAnchored(evidence, result.article.text) && <span class="tag doubtful">no longer in the text</span>}
        <Button kind="quiet" title="Previous sentence" shortcut="←" onClick={() => session.turn(-1)} />
        {sentence + 1} of {pair.evidence.length}
        <Button kind="quiet" title="Next sentence" shortcut="→" onClick={() => session.turn(1)} />
      </h3>
      <blockquote>
        {excerptOf(evidence).map(({ text, isName }, position) => (isName ? <b key={position}>{text}</b> : text))}
      </blockquote>
    </section>
  );
}

function Reasons({ reasons }: { reasons: readonly Reason[] }): VNode {
  const weightiest = reasons
    .toSorted((left, right) => Math.abs(right.weight) - Math.abs(left.weight))
    .slice(0, MOST_REASONS);
  const largest = Math.abs(weightiest[0].weight) || 1;
  return (
    <section aria-label="Why this score">
      <h3>Why this score</h3>
      <ul class="reasons">
        {weightiest.map(({ text, weight }) => (
          <li key={text} class={weight < 0 ? "against" : "for"} style={{ "--share": Math.abs(weight) / largest }}>
            <span class="grow">{text}</span>
            <span class="number">
              {weight < 0 ? "−" : "+"}
              {Math.abs(weight).toFixed(2)}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The verdicts come first, so that they stay under the pointer from one pair to the next. */
export function PairDetail({ session, pair, info }: { session: Session; pair: Candidate; info: WorkbenchInfo }): VNode {
  const verdictButton = (label: string, verdict: Verdict): VNode => (
    <Button
      kind={verdict}
      shortcut={verdict[0]}
      pressed={pair.verdict === verdict}
      onClick={() => perform(session, () => decide(session, verdict))}
    >
      {label}
    </Button>
  );
  return (
    <div key={pair.key} class="detail scrolling">
      <div class="row verdicts">
        {verdictButton("Accept", "accepted")}
        {verdictButton("Reject", "rejected")}
      </div>
      <ul class="members">
        {pair.members.map((member, side) => (
          <MemberRow key={side} session={session} member={member} side={side} />
        ))}
      </ul>
      <EvidenceSteps session={session} pair={pair} />
      <Experiments session={session} pair={pair} info={info} />
      {pair.found && pair.found.reasons.length > 0 && <Reasons reasons={pair.found.reasons} />}
    </div>
  );
}
