import type { VNode } from "preact";
import { messageOf } from "../../model/errors.ts";
import { Button } from "../parts.tsx";
import { useWatched, Watched } from "../state.ts";

interface Notice {
  text: string;
  isError: boolean;
}

const SHOWN_MS = 4000;
const notices = new Watched<Notice[]>([]);

const dismiss = (notice: Notice): void => notices.set(notices.value.filter((other) => other !== notice));

/** Says what just happened, in place of what was said before. */
export function tell(text: string): void {
  const notice = { text, isError: false };
  notices.set([...notices.value.filter(({ isError }) => isError), notice]);
  setTimeout(() => dismiss(notice), SHOWN_MS);
}

/** An error stays until it is dismissed. */
export function complain(error: unknown): void {
  const text = messageOf(error);
  notices.set([...notices.value.filter((other) => other.text !== text), { text, isError: true }]);
}

export const dismissAll = (): void => notices.set([]);

export function Notices(): VNode {
  return (
    <div class="notices" aria-live="polite">
      {useWatched(notices).map((notice) => (
        <p
          key={notice.text}
          class={notice.isError ? "notice failed" : "notice"}
          role={notice.isError ? "alert" : undefined}
        >
          <span>{notice.text}</span>
          {notice.isError && (
            <Button shortcut="Esc" onClick={() => dismiss(notice)}>
              Dismiss
            </Button>
          )}
        </p>
      ))}
    </div>
  );
}
