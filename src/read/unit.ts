import { readFileSync } from "node:fs";
import { InputError, messageOf } from "../model/errors.ts";
import type { InputFormat } from "./format-table.ts";

/** `records` is a run of records cut from a larger file: the JSON of a `RecordRun`. */
export type UnitFormat = InputFormat | "records";

/** A unit that needs no file: it can be hashed, or sent to another machine. */
export interface LoadedUnit {
  source: string;
  from?: UnitFormat;
  bytes: Uint8Array;
}

export interface FileUnit {
  source: string;
  from: InputFormat;
  path: string;
}

/** One article, or a few hundred short ones. Units are structured-cloneable. */
export type WorkUnit = FileUnit | LoadedUnit;

export type InputItem =
  | { kind: "unit"; unit: WorkUnit }
  /** Not an article. */
  | { kind: "skipped"; source: string }
  | { kind: "failed"; source: string; reason: string }
  /** Something that the user should be told, such as that only an abstract is open. */
  | { kind: "notice"; source: string; message: string };

export interface RecordRun {
  format: InputFormat;
  header: string;
  records: string[];
  /** The first record's place in its file, from 1. */
  first: number;
  /** Whether the file has no other record. */
  alone: boolean;
}

const SYSTEM_CAUSES = new Map([
  ["ENOENT", "no such file or folder"],
  ["ENOTDIR", "no such file or folder"],
  ["EACCES", "permission denied"],
  ["ELOOP", "a loop of symbolic links"],
  ["Z_BUF_ERROR", "truncated compressed data"],
  ["Z_DATA_ERROR", "damaged compressed data"],
]);

/** An error's cause in one line, without the file's name. */
export function reasonOf(error: unknown): string {
  if (error instanceof InputError) return error.reason;
  const cause = SYSTEM_CAUSES.get((error as NodeJS.ErrnoException | undefined)?.code ?? "");
  return cause ?? messageOf(error).replace(/\s+/g, " ");
}

export function failure(source: string, error: unknown): InputItem {
  return { kind: "failed", source, reason: reasonOf(error) };
}

/** Reads a unit's file, if it has one. Equal bytes give equal articles, so their hash can stand for the work. */
export async function loadUnit(unit: WorkUnit): Promise<LoadedUnit> {
  if ("bytes" in unit) return unit;
  try {
    // Four trips through the thread pool would cost a third as much as parsing the file.
    return { source: unit.source, from: unit.from, bytes: readFileSync(unit.path) };
  } catch (error) {
    throw new InputError(unit.source, reasonOf(error));
  }
}
