import type { Candidate } from "../../curation/candidates.ts";
import type { WorkbenchInfo } from "../../server/replies.ts";
import { type Shortcut, stepping } from "../keys.ts";
import {
  add,
  addExperiment,
  correct,
  decide,
  downloadAccepted,
  finish,
  openOriginal,
  perform,
  removeExperiment,
  setMethod,
  setRoles,
  setSpecies,
  setType,
} from "./actions.ts";
import type { Session } from "./session.ts";

/** They read the session when pressed, so keys typed faster than the page redraws still act on the right pair. */
export function articleShortcuts(session: Session, info: WorkbenchInfo): Shortcut[] {
  const act = (keys: string[], label: string, action: (session: Session) => void | Promise<void>): Shortcut => ({
    keys,
    label,
    run: () => perform(session, action),
  });
  const onPair = (
    key: string,
    label: string,
    action: (pair: Candidate, experiment: number) => void | Promise<void>,
  ): Shortcut => act([key], label, ({ current, experiment }) => current && action(current, experiment));
  return [
    ...stepping("pair", (by) => session.select(session.value.pair + by)),
    { keys: ["l", "ArrowRight"], label: "Next sentence", run: () => session.turn(1) },
    { keys: ["h", "ArrowLeft"], label: "Previous sentence", run: () => session.turn(-1) },
    { keys: ["Shift+j"], label: "Next experiment", run: () => session.selectExperiment(session.experiment + 1) },
    { keys: ["Shift+k"], label: "Previous experiment", run: () => session.selectExperiment(session.experiment - 1) },
    act(["a"], "Accept", () => decide(session, "accepted")),
    act(["r"], "Reject", () => decide(session, "rejected")),
    act(["u", "Ctrl+z"], "Undo", () => session.undo()),
    act(["Shift+u", "Ctrl+Shift+z"], "Redo", () => session.redo()),
    onPair("1", "Correct the first protein", ({ members }) => correct(session, members[0])),
    onPair("2", "Correct the second protein", ({ members }) => correct(session, members[1])),
    onPair("m", "Set the method", (pair, index) => setMethod(session, info, pair, index)),
    onPair("t", "Set the type", (pair, index) => setType(session, info, pair, index)),
    onPair("b", "Set the bait or enzyme", (pair, index) => setRoles(session, pair, index)),
    onPair("e", "Add an experiment", (pair) => addExperiment(session, info, pair)),
    onPair("x", "Remove the experiment", (pair, index) => removeExperiment(session, pair, index)),
    act(["s"], "Set the article's species", () => setSpecies(session, info)),
    act(["n"], "Add a missed pair", add),
    { keys: ["o"], label: "Open the published article", run: () => openOriginal(session) },
    act(["d"], "Download accepted pairs", downloadAccepted),
    act(["f"], "Finish and open the next", finish),
  ];
}
