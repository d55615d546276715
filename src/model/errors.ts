/** A fault in one of the user's files. The message is one line: the file, then the cause. */
export class InputError extends Error {
  override name = "InputError";

  constructor(
    readonly source: string,
    readonly reason: string,
  ) {
    super(`${source}: ${reason}`);
  }
}

/** A fault in the options or arguments. */
export class UsageError extends Error {
  override name = "UsageError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
