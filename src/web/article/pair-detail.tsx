import type { VNode } from "preact";
import { type Candidate, isAnchored } from "../../curation/candidates.ts";
import type { Member } from "../../curation/decisions.ts";
import { ROLES } from "../../curation/roles.ts";
import type { Experiment, Reason } from "../../model/interaction.ts";
import type { WorkbenchInfo } from "../../server/replies.ts";
import { excerptOf } from "../../write/excerpt.ts";
import { uniprotUrl } from "../../write/labels.ts";
import { placeOf } from "../../write/reported.ts";
import { Button } from "../parts.tsx";
import {
  addExperiment,
  correct,
  currentExperiment,
  decide,
  perform,
  removeExperiment,
  setMethod,
  setType,
} from "./actions.ts";
import type { Session } from "./session.ts";

interface Props {
  session: Session;
  pair: Candidate;
  info: WorkbenchInfo;
}

/** Below this, an identification is flagged as worth a look. */
const DOUBTFUL = 0.6;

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
            {entry.symbol}{" "}
            <a href={uniprotUrl(entry.accession)} target="_blank" rel="noreferrer">
              {entry.accession}
            </a>{" "}
            <i>{entry.species}</i>{" "}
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

function EvidenceSteps({ session, pair }: Props): VNode {
  const { sentence, pair: index, result } = session.value;
  const evidence = pair.evidence[sentence];
  return (
    <section aria-label="Evidence">
      <h3>
        Evidence
        <span class="steps">
          {pair.evidence.map((each, position) => (
            <Button
              key={position}
              title={placeOf(each)}
              pressed={position === sentence}
              onClick={() => session.select(index, position)}
            >
              {position + 1}
            </Button>
          ))}
        </span>
      </h3>
      <blockquote>
        {excerptOf(evidence).map(({ text, isName }, position) => (isName ? <b key={position}>{text}</b> : text))}
      </blockquote>
      <p class="hint">
        <span title={`Found by: ${evidence.rule}`}>{placeOf(evidence)}</span>{" "}
        {evidence.assertion !== "affirmed" && <span class="tag doubtful">{evidence.assertion}</span>}
        {!isAnchored(evidence, result.article.text) && <span class="tag doubtful">no longer in the text</span>}
      </p>
    </section>
  );
}

function circumstances(experiment: Experiment, { members }: Candidate): string {
  const roles = ROLES.flatMap((role) =>
    experiment[role] === undefined ? [] : [`${role} ${members[experiment[role]].name}`],
  );
  return [experiment.figure, ...roles, experiment.host && `in ${experiment.host.name}`].filter(Boolean).join(" · ");
}

function Experiments({ session, pair, info }: Props): VNode {
  const current = currentExperiment(pair, session.value.sentence);
  return (
    <section aria-label="Experiments">
      <h3>
        Experiments
        <Button kind="quiet" shortcut="e" onClick={() => perform(session, () => addExperiment(session, info, pair))}>
          Add
        </Button>
      </h3>
      <ul class="experiments">
        {pair.experiments.map((experiment, index) => {
          const key = (name: string): string | undefined => (index === current ? name : undefined);
          return (
            <li key={index} aria-current={index === current}>
              <span class="grow">
                <Button
                  kind="term"
                  title={`Method ${experiment.method.id}`}
                  shortcut={key("m")}
                  onClick={() => perform(session, () => setMethod(session, info, pair, index))}
                >
                  {experiment.method.name}
                </Button>
                <Button
                  kind="term"
                  title={`Type ${experiment.type.id}`}
                  shortcut={key("t")}
                  onClick={() => perform(session, () => setType(session, info, pair, index))}
                >
                  {experiment.type.name}
                </Button>
                <small>{circumstances(experiment, pair)}</small>
              </span>
              <Button
                kind="quiet"
                title="Remove this experiment"
                shortcut={key("x")}
                onClick={() => perform(session, () => removeExperiment(session, pair, index))}
              >
                Remove
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Reasons({ reasons }: { reasons: readonly Reason[] }): VNode {
  const largest = Math.max(...reasons.map(({ weight }) => Math.abs(weight))) || 1;
  return (
    <section aria-label="Why this score">
      <h3>Why this score</h3>
      <ul class="reasons">
        {reasons.map(({ text, weight }) => (
          <li key={text} class={weight < 0 ? "against" : "for"} style={{ "--share": Math.abs(weight) / largest }}>
            <span class="grow">{text}</span>
            <span class="number">
              {weight < 0 ? "−" : "+"}
              {Math.abs(weight).toFixed(1)}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PairDetail(props: Props): VNode {
  const { session, pair } = props;
  return (
    <div class="detail">
      <ul class="members">
        {pair.members.map((member, side) => (
          <MemberRow key={side} session={session} member={member} side={side} />
        ))}
      </ul>
      <EvidenceSteps {...props} />
      <div class="row verdicts">
        <Button
          kind="accept"
          shortcut="a"
          pressed={pair.verdict === "accepted"}
          onClick={() => perform(session, () => decide(session, "accepted"))}
        >
          Accept
        </Button>
        <Button
          kind="reject"
          shortcut="r"
          pressed={pair.verdict === "rejected"}
          onClick={() => perform(session, () => decide(session, "rejected"))}
        >
          Reject
        </Button>
      </div>
      <Experiments {...props} />
      {pair.found && pair.found.reasons.length > 0 && <Reasons reasons={pair.found.reasons} />}
    </div>
  );
}
