/** Small pieces that several views share. */
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface ButtonProps {
  onClick(): void;
  children?: ComponentChildren;
  /** The key that does the same. */
  shortcut?: string;
  kind?: string;
  title?: string;
  pressed?: boolean;
  disabled?: boolean;
}

export function Button({ onClick, children, shortcut, kind, title, pressed, disabled }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={kind}
      title={title}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {children}
      {shortcut && <kbd>{shortcut}</kbd>}
    </button>
  );
}

export function Score({ value }: { value: number }): VNode {
  return (
    <span class="score" style={{ "--share": value }}>
      {value.toFixed(2)}
    </span>
  );
}

/** What a view shows in place of its content: empty, busy or failed. */
export function Blank({
  title,
  children,
  isError,
}: {
  title: string;
  children?: ComponentChildren;
  isError?: boolean;
}): VNode {
  return (
    <div class={isError ? "blank failed" : "blank"} role={isError ? "alert" : "status"}>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {isError && <Button onClick={() => location.reload()}>Try again</Button>}
    </div>
  );
}

interface SearchProps {
  field: RefObject<HTMLInputElement | null>;
  label: string;
  /** The key that leads here. */
  shortcut: string;
  value: string;
  onInput(value: string): void;
}

/** Enter, Escape and the down arrow hand the keyboard back to the list. */
export function SearchField({ field, label, shortcut, value, onInput }: SearchProps): VNode {
  return (
    <span class="search">
      <input
        ref={field}
        type="search"
        aria-label={label}
        aria-keyshortcuts={shortcut}
        placeholder={label}
        spellcheck={false}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (!["Enter", "Escape", "ArrowDown"].includes(event.key)) return;
          event.stopPropagation();
          event.currentTarget.blur();
        }}
      />
      {value === "" && <kbd>{shortcut}</kbd>}
    </span>
  );
}

/**
 * A reference for the chosen item of a list, which is scrolled into view whenever `key` changes. `withinParent` moves
 * only the list, and none of the panes around it.
 */
export function useInView<E extends Element>(key: unknown, { withinParent = false } = {}): RefObject<E | null> {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    const [item, list] = [element.current, element.current?.parentElement];
    if (!item || !list) return;
    if (!withinParent) return item.scrollIntoView({ block: "nearest" });
    const [inner, outer] = [item.getBoundingClientRect(), list.getBoundingClientRect()];
    list.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  }, [key]);
  return element;
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = `${title} · interlit`;
  }, [title]);
}
