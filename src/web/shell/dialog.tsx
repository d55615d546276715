import { type ComponentChildren, render, type VNode } from "preact";

/**
 * Shows a modal dialog and resolves with what its content answers, or with nothing on Escape or a click outside.
 * It opens before returning, so the very next keystroke already goes to it.
 */
export function ask<T>(
  title: string,
  content: (answer: (value?: T) => void) => ComponentChildren,
): Promise<T | undefined> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.ariaLabel = title;
  return new Promise((resolve) => {
    const answer = (value?: T): void => {
      dialog.close();
      render(null, dialog);
      dialog.remove();
      resolve(value);
    };
    dialog.addEventListener("cancel", () => answer());
    dialog.addEventListener("mousedown", ({ target }) => target === dialog && answer());
    // The key that closes the dialog must not also reach the view behind it.
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    const body: VNode = (
      <div>
        <h2>{title}</h2>
        {content(answer)}
      </div>
    );
    render(body, dialog);
    dialog.showModal();
  });
}
