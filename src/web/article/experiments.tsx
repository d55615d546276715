import type { VNode } from "preact";
import type { Candidate } from "../../curation/candidates.ts";
import { ROLES } from "../../curation/roles.ts";
import type { Experiment } from "../../model/interaction.ts";
import type { WorkbenchInfo } from "../../server/replies.ts";
import { counted } from "../../write/plain-text.ts";
import { Button, useInView } from "../parts.tsx";
import { addExperiment, perform, removeExperiment, setMethod, setRoles, setType } from "./actions.ts";
import type { Session } from "./session.ts";

function circumstances(experiment: Experiment, { members }: Candidate): string {
  const roles = ROLES.flatMap((role) =>
    experiment[role] === undefined ? [] : [`${role} ${members[experiment[role]].name}`],
  );
  return [experiment.figure, ...roles, experiment.host && `in ${experiment.host.name}`].filter(Boolean).join(" · ");
}

/** The buttons act on the current experiment, which is that of the current sentence until another is chosen. */
export function Experiments({
  session,
  pair,
  info,
}: {
  session: Session;
  pair: Candidate;
  info: WorkbenchInfo;
}): VNode {
  const current = session.experiment;
  const element = useInView<HTMLButtonElement>(current, { withinParent: true });
  const button = (label: string, shortcut: string, action: () => void | Promise<void>): VNode => (
    <Button kind="quiet" shortcut={shortcut} onClick={() => perform(session, action)}>
      {label}
    </Button>
  );
  return (
    <section aria-label="Experiments">
      <h3>
        <span class="count">{counted(pair.experiments.length, "experiment")}</span>
        {button("Method", "m", () => setMethod(session, info, pair, current))}
        {button("Type", "t", () => setType(session, info, pair, current))}
        {button("Roles", "b", () => setRoles(session, pair, current))}
        {button("Add", "e", () => addExperiment(session, info, pair))}
        {button("Remove", "x", () => removeExperiment(session, pair, current))}
      </h3>
      <div class="experiments">
        {pair.experiments.map((experiment, index) => (
          <button
            key={index}
            ref={index === current ? element : undefined}
            type="button"
            class="experiment"
            aria-current={index === current}
            onClick={() => session.selectExperiment(index)}
          >
            <span title={experiment.method.id}>{experiment.method.name}</span>
            <small class="grow" title={experiment.type.id}>
              {experiment.type.name}
            </small>
            <small>{circumstances(experiment, pair)}</small>
          </button>
        ))}
      </div>
    </section>
  );
}
