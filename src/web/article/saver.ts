/** Sends decisions to the store as they are made, in order, and keeps trying while the server is away. */
import type { Decisions } from "../../curation/decisions.ts";
import { messageOf } from "../../model/errors.ts";
import { ApiError, articlePath, call } from "../api.ts";
import { Watched } from "../state.ts";

const RETRY_MS = 1000;

/** `isSaving` is undefined until the first change. */
export const saveStatus = new Watched<{ isSaving?: boolean; problem?: string }>({});

let sending: Promise<void> = Promise.resolve();
let unsent = 0;

addEventListener("beforeunload", (event) => unsent > 0 && event.preventDefault());

/** Resolves when the store has had every change made so far, or has refused it. */
export const allSaved = (): Promise<void> => sending;

const isPassing = (error: unknown): boolean => error instanceof ApiError && (error.status === 0 || error.status >= 500);

export class Saver {
  private latest?: Decisions;
  /** Once the store has refused a save, every later one would be made on the wrong revision. */
  refusal?: string;

  constructor(
    private readonly id: string,
    private revision: number,
  ) {
    if (unsent === 0) saveStatus.set({});
  }

  save(decisions: Decisions): void {
    this.latest = decisions;
    unsent++;
    saveStatus.set({ ...saveStatus.value, isSaving: true });
    sending = sending.then(async () => {
      // A change that a later one has overtaken need not be sent.
      if (decisions === this.latest && !this.refusal) await this.send(decisions);
      saveStatus.set({ isSaving: --unsent > 0, problem: this.refusal });
    });
  }

  private async send(decisions: Decisions): Promise<void> {
    const body = JSON.stringify({ revision: this.revision, decisions });
    for (;;) {
      try {
        const reply = await call<{ revision: number }>(
          `${articlePath(this.id)}/decisions`,
          {},
          { method: "PUT", body },
        );
        this.revision = reply.revision;
        return;
      } catch (error) {
        if (!isPassing(error)) {
          this.refusal = `${messageOf(error)}. Reload the page.`;
          return;
        }
        saveStatus.set({ isSaving: true, problem: `${messageOf(error)} Trying again…` });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
}
