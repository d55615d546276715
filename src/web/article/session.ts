/** One open article: its result, the decisions with their history, and the place that the curator has reached. */
import { type Candidate, candidatesOf, isReported } from "../../curation/candidates.ts";
import { type Decisions, NO_DECISIONS, type SavedDecisions } from "../../curation/decisions.ts";
import type { Result } from "../../model/result.ts";
import { articlePath, call } from "../api.ts";
import { clamp } from "../keys.ts";
import { tell } from "../shell/notices.tsx";
import { unstored } from "../shell/uploads.ts";
import { Watched } from "../state.ts";
import { allSaved, Saver } from "./saver.ts";

export interface State {
  result: Result;
  decisions: Decisions;
  candidates: Candidate[];
  /** Indexes into the candidates, and into that one's evidence. */
  pair: number;
  sentence: number;
  /** Set when the curator has chosen one; else it follows the sentence. */
  experiment?: number;
}

interface Step {
  state: State;
  /** What was done, as "accept p53 – MDM2". */
  action: string;
}

interface Change {
  decisions: Decisions;
  result?: Result;
  /** The key of the pair to be on afterwards. By default the same pair, or the one that took its place. */
  select?: string;
}

export class Session extends Watched<State> {
  readonly past: Step[] = [];
  readonly future: Step[] = [];

  constructor(
    state: State,
    /** Absent where there is no store. */
    private readonly saver?: Saver,
  ) {
    super(state);
  }

  get id(): string {
    return this.value.result.article.id;
  }

  get current(): Candidate | undefined {
    return this.value.candidates[this.value.pair];
  }

  /** The index of the current pair's current experiment. */
  get experiment(): number {
    const experiments = this.current?.experiments ?? [];
    const ofSentence = experiments.findIndex(({ evidence }) => evidence.includes(this.value.sentence));
    return clamp(this.value.experiment ?? ofSentence, experiments.length);
  }

  select(pair: number, sentence = 0, experiment?: number): void {
    this.set({ ...this.value, pair: clamp(pair, this.value.candidates.length), sentence, experiment });
  }

  /** Steps through the current pair's sentences, and round again. */
  turn(by: number): void {
    const count = this.current?.evidence.length ?? 1;
    this.select(this.value.pair, (this.value.sentence + by + count) % count);
  }

  selectExperiment(index: number): void {
    const { experiments = [], evidence = [] } = this.current ?? {};
    const experiment = clamp(index, experiments.length);
    this.select(this.value.pair, clamp(experiments[experiment]?.evidence[0] ?? 0, evidence.length), experiment);
  }

  /** Throws if a change could not be kept. */
  checkEditable(): void {
    if (!this.saver) throw new Error("Decisions need a store, and this server has none.");
    if (this.saver.refusal) throw new Error(`Not saved: ${this.saver.refusal}`);
  }

  change(action: string, { decisions, result = this.value.result, select = this.current?.key }: Change): void {
    this.past.push({ state: this.value, action });
    this.future.length = 0;
    const candidates = candidatesOf(result, decisions);
    const found = candidates.findIndex(({ key }) => key === select);
    const pair = found >= 0 ? found : clamp(this.value.pair, candidates.length);
    const stays = found >= 0 && select === this.current?.key;
    const sentence = stays ? clamp(this.value.sentence, candidates[pair].evidence.length) : 0;
    const experiment = stays ? this.value.experiment : undefined;
    this.restore({ result, decisions, candidates, pair, sentence, experiment });
  }

  undo(): void {
    this.travel(this.past, this.future, "Undone");
  }

  redo(): void {
    this.travel(this.future, this.past, "Redone");
  }

  private travel(from: Step[], to: Step[], done: string): void {
    const step = from.pop();
    tell(step ? `${done}: ${step.action}.` : `Nothing to be ${done.toLowerCase()}.`);
    if (!step) return;
    to.push({ state: this.value, action: step.action });
    this.restore(step.state);
  }

  private restore(state: State): void {
    this.set(state);
    this.saver?.save(state.decisions);
  }
}

export const isOpen = (candidate: Candidate): boolean => isReported(candidate) && !candidate.verdict;

export const fetchResult = (id: string, taxid?: number): Promise<Result> =>
  call<Result>(articlePath(id), { species: taxid });

/** Opens on the pair with this key, or else where the work was left. */
export async function openSession(id: string, key: string | null): Promise<Session> {
  const stateOf = (result: Result, decisions: Decisions): State => {
    const candidates = candidatesOf(result, decisions);
    const asked = candidates.findIndex((candidate) => candidate.key === key);
    return {
      result,
      decisions,
      candidates,
      pair: asked >= 0 ? asked : Math.max(0, candidates.findIndex(isOpen)),
      sentence: 0,
    };
  };
  const local = unstored.get(id);
  if (local) return new Session(stateOf(local, NO_DECISIONS));
  await allSaved();
  const { revision, decisions } = await call<SavedDecisions>(`${articlePath(id)}/decisions`);
  return new Session(stateOf(await fetchResult(id, decisions.species?.taxid), decisions), new Saver(id, revision));
}
