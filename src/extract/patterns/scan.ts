import { type Automaton, DEAD, type Ending, type State } from "./automaton.ts";
import { innerLink, innerPairs, type MentionPair, pairsBetween, type Unit } from "./coordination.ts";
import { MAX_MATCH_WORDS } from "./language.ts";

/** Two interactors as indexes of units. They are equal when a list holds both. */
export interface Slots {
  first: number;
  second: number;
}

/** Units `from` to `to` (exclusive) match the patterns of `ending`. */
export interface Hit extends Slots {
  from: number;
  to: number;
  ending: Ending;
}

export function pairsAt(units: readonly Unit[], { first, second }: Slots): MentionPair[] {
  return first === second ? innerPairs(units[first]) : pairsBetween(units[first], units[second]);
}

const UNFILLED = -1;

/** Every place where a pattern matches. Each protein is tried both as an interactor and as a word. */
export function scan(units: readonly Unit[], automaton: Automaton): Hit[] {
  const inputs = units.map((unit) => automaton.inputOf(unit.term));
  const start = automaton.start();
  const hits: Hit[] = [];
  // How far a match can get while it lacks one interactor, and while it lacks both.
  const lastSecond = units.findLastIndex(({ items }) => items.length > 0);
  const lastFirst = units.findLastIndex(({ items }, index) => items.length > +(index === lastSecond));

  function follow(entered: State, from: number, position: number, first: number, second: number): void {
    const last = first === UNFILLED ? lastFirst : second === UNFILLED ? lastSecond : units.length - 1;
    const limit = Math.min(last + 1, from + MAX_MATCH_WORDS);
    for (let state = entered, to = position; state !== DEAD; to++) {
      const ending = second === UNFILLED ? null : automaton.endingAt(state);
      if (ending) hits.push({ first, second, from, to, ending });
      if (to >= limit) return;
      const filled = second === UNFILLED && units[to].items.length > 0 ? automaton.step(state, automaton.slot) : DEAD;
      if (filled !== DEAD && first !== UNFILLED) follow(filled, from, to + 1, first, to);
      else if (filled !== DEAD) {
        follow(filled, from, to + 1, to, UNFILLED);
        const link = innerLink(units[to]);
        if (link)
          follow(
            automaton.step(automaton.step(filled, automaton.inputOf(link.term)), automaton.slot),
            from,
            to + 1,
            to,
            to,
          );
      }
      state = automaton.step(state, inputs[to]);
    }
  }

  for (let from = 0; from <= lastFirst; from++) follow(start, from, from, UNFILLED, UNFILLED);
  return hits;
}
