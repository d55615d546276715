import { singleLine } from "../write/plain-text.ts";

/** Some input failed; the others were still written. */
export const EXIT_FAILURE = 1;
export const EXIT_USAGE = 2;

/** A mistyped command can put a queue's URL in any message. */
export function withoutPasswords(message: string): string {
  return message.replace(/(rediss?:\/+)[^\s[]\S*@/gi, "$1***@");
}

/** One line on standard error. File names are users' text, so they cannot break the line or steer the terminal. */
export function warn(message: string): void {
  process.stderr.write(`interlit: ${withoutPasswords(singleLine(message))}\n`);
}
