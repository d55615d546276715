import { useLayoutEffect, useRef } from "preact/hooks";

export interface Shortcut {
  /** As `KeyboardEvent.key` gives them, in lower case for a letter, after any "Ctrl+" and "Shift+". */
  keys: string[];
  label: string;
  run(): void;
  /** Holding the key down repeats it. Never so for a decision. */
  repeats?: boolean;
}

/** Those of the views on screen, for the help. */
export const activeShortcuts = new Set<{ current: Shortcut[] }>();

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isLetter = /^[a-z]$/i.test(key);
  const shift = shiftKey && (isLetter || key.length > 1) ? "Shift+" : "";
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${shift}${isLetter ? key.toLowerCase() : key}`;
}

function belongsElsewhere({ target, key, altKey }: KeyboardEvent): boolean {
  const owners = key === "Enter" ? "input, textarea, select, button, a" : "input, textarea, select";
  return altKey || document.querySelector("dialog") !== null || (target instanceof Element && target.matches(owners));
}

export function useShortcuts(shortcuts: Shortcut[]): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const shortcut = latest.current.find(({ keys }) => keys.includes(nameOf(event)));
      if (!shortcut || belongsElsewhere(event)) return;
      event.preventDefault();
      if (!event.repeat || shortcut.repeats) shortcut.run();
    };
    activeShortcuts.add(latest);
    addEventListener("keydown", onKey);
    return () => {
      activeShortcuts.delete(latest);
      removeEventListener("keydown", onKey);
    };
  }, []);
}

/** The two shortcuts that step through a list. */
export function stepping(noun: string, step: (by: number) => void): Shortcut[] {
  return [
    { keys: ["j", "ArrowDown"], label: `Next ${noun}`, run: () => step(1), repeats: true },
    { keys: ["k", "ArrowUp"], label: `Previous ${noun}`, run: () => step(-1), repeats: true },
  ];
}

export const clamp = (index: number, count: number): number => Math.max(0, Math.min(index, count - 1));
