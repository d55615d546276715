import { activeShortcuts } from "../keys.ts";
import { ask } from "./dialog.tsx";

const SYMBOLS: Record<string, string> = {
  ArrowDown: "↓",
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
};

export function showHelp(): void {
  const shortcuts = [...activeShortcuts].reverse().flatMap(({ current }) => current);
  ask("Keys", () => (
    <dl class="help">
      {shortcuts.map(({ keys, label }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {keys.map((key) => (
              <kbd key={key} class="key">
                {SYMBOLS[key] ?? key}
              </kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  ));
}
