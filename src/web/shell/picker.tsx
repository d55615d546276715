import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { clamp } from "../keys.ts";
import { useInView } from "../parts.tsx";
import { useLoaded } from "../state.ts";
import { ask } from "./dialog.tsx";

export interface Choice<T> {
  value: T;
  label: string;
  detail?: string;
  /** Set to the right, such as a score. */
  note?: string;
}

interface Question<T> {
  placeholder?: string;
  /** Text to keep in sight while choosing. */
  quote?: string;
  choices(query: string): Choice<T>[] | Promise<Choice<T>[]>;
}

const MOST_CHOICES = 60;

/** Those that hold every word of the query. */
export function matching<T>(choices: readonly Choice<T>[], query: string): Choice<T>[] {
  const words = query.toLowerCase().split(/[\s-]+/);
  return choices.filter(({ label, detail = "", note = "" }) => {
    const text = `${label} ${detail} ${note}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

function Picker<T>({
  placeholder = "Type to narrow the list",
  quote,
  choices,
  answer,
}: Question<T> & { answer(value: T): void }): VNode {
  const [{ query, index, isChosen }, setState] = useState({ query: "", index: 0, isChosen: false });
  const { value = [], error, isLoading } = useLoaded(query, async () => choices(query.trim()));
  const shown = value.slice(0, MOST_CHOICES);
  const current = useInView<HTMLDivElement>(index);
  // Enter may come before the list for what was typed, and must not take from the one before.
  useLayoutEffect(() => {
    if (isChosen && !isLoading && shown[index]) answer(shown[index].value);
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    setState((state) => ({ ...state, index: clamp(state.index + step, shown.length), isChosen: step === 0 }));
  };
  return (
    <>
      {quote && <blockquote>{quote}</blockquote>}
      <input
        role="combobox"
        aria-expanded="true"
        aria-controls="choices"
        aria-activedescendant={`choice-${index}`}
        aria-label={placeholder}
        placeholder={placeholder}
        spellcheck={false}
        autocomplete="off"
        onInput={(event) => setState({ query: event.currentTarget.value, index: 0, isChosen: false })}
        onKeyDown={onKeyDown}
      />
      <div id="choices" class="choices" role="listbox" aria-busy={isLoading}>
        {shown.map(({ value: chosen, label, detail, note }, position) => (
          <div
            key={position}
            id={`choice-${position}`}
            ref={position === index ? current : undefined}
            role="option"
            tabIndex={-1}
            aria-selected={position === index}
            onClick={() => answer(chosen)}
            onKeyDown={onKeyDown}
          >
            <span class="label">{label}</span> <span class="more">{detail}</span> <span class="note">{note}</span>
          </div>
        ))}
      </div>
      <p class={error ? "hint failed" : "hint"} role="status">
        {error ??
          (isLoading
            ? "Searching…"
            : shown.length === 0
              ? "Nothing matches."
              : "↑ ↓ to move, Enter to choose, Esc to cancel")}
      </p>
    </>
  );
}

export function pick<T>(title: string, question: Question<T>): Promise<T | undefined> {
  return ask<T>(title, (answer) => <Picker {...question} answer={answer} />);
}

export function pickFrom<T>(title: string, choices: readonly Choice<T>[]): Promise<T | undefined> {
  return pick(title, { choices: (query) => matching(choices, query) });
}

/** The harmless answer comes first, so that a stray Enter loses nothing. */
export async function confirmed(
  title: string,
  { no, yes, detail }: { no: string; yes: string; detail: string },
): Promise<boolean> {
  const choices = [
    { value: false, label: no },
    { value: true, label: yes, detail },
  ];
  return (await pickFrom(title, choices)) === true;
}
