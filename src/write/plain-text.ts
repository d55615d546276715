/** Controls, line separators, direction overrides, lone surrogates and the two code points that XML forbids. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** The text with a space for each character that would break a line, a field or a terminal. Offsets stay valid. */
export function singleLine(text: string): string {
  return text.replace(UNPRINTABLE, " ");
}

/** As `singleLine`, but tabs and line feeds stay. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (character === "\t" || character === "\n" ? character : " "));
}

export function lines(rows: readonly string[]): string {
  return rows.map((row) => `${row}\n`).join("");
}

export function counted(count: number, noun: string): string {
  // toLocaleString would spend 10 ms of every start on loading locale data.
  return `${String(count).replace(/\B(?=(?:\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;
}
