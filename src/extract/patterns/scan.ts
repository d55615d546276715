import { type Automaton, SLOT_INPUT, type State } from "./automaton.ts";
import { innerReading, type MentionPair, pairsBetween, type Unit } from "./coordination.ts";
import { MAX_MATCH_WORDS } from "./language.ts";

/** Two interactors as indexes of units. They are equal when a list holds both. */
export interface Slots {
  first: number;
  second: number;
}

/** Units `from` to `to` (exclusive) match the patterns of `state`. */
export interface Hit extends Slots {
  from: number;
  to: number;
  state: State;
}

export function pairsAt(units: readonly Unit[], { first, second }: Slots): MentionPair[] {
  return first === second ? (innerReading(units[first])?.pairs ?? []) : pairsBetween(units[first], units[second]);
}

const UNFILLED = -1;

/** Every place where a pattern matches. Each protein is tried both as an interactor and as a word. */
export function scan(units: readonly Unit[], automaton: Automaton): Hit[] {
  const inputs = units.map((unit) => automaton.inputOf(unit.term));
  const start = automaton.start();
  const hits: Hit[] = [];

  function follow(entered: State | null, from: number, position: number, first: number, second: number): void {
    const limit = Math.min(units.length, from + MAX_MATCH_WORDS);
    for (let state = entered, to = position; state; to++) {
      if (state.patterns.length > 0) hits.push({ first, second, from, to, state });
      if (to >= limit) return;
      const filled = second === UNFILLED && units[to].items.length > 0 && automaton.step(state, SLOT_INPUT);
      if (filled && first !== UNFILLED) follow(filled, from, to + 1, first, to);
      else if (filled) {
        follow(filled, from, to + 1, to, UNFILLED);
        const inner = units[to].items.length > 1 && innerReading(units[to]);
        const linked = inner && automaton.step(filled, automaton.inputOf(inner.link));
        if (linked) follow(automaton.step(linked, SLOT_INPUT), from, to + 1, to, to);
      }
      state = automaton.step(state, inputs[to]);
    }
  }

  for (let from = 0; from < units.length; from++) follow(start, from, from, UNFILLED, UNFILLED);
  return hits;
}
