import { readFileSync } from "node:fs";
import { decode } from "../../assets/decode.ts";
import { InputError, messageOf } from "../../model/errors.ts";

/** The lines of a pattern or concept file that are neither blank nor `#` comments, numbered from 1. */
export function contentLines(text: string): { content: string; line: number }[] {
  return text
    .split(/\r\n|\r|\n/)
    .map((content, index) => ({ content, line: index + 1 }))
    .filter(({ content }) => !/^\s*(?:#|$)/.test(content));
}

export function readTextFile(path: string): string {
  let text: string;
  try {
    text = decode(readFileSync(path));
  } catch (error) {
    throw new InputError(path, messageOf(error));
  }
  if (text.includes("\0")) throw new InputError(path, "is not a text file; save it as plain text");
  return text;
}
