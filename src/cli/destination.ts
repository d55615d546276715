/** Where a command's results go: standard output, or a file that is replaced only when the new one is whole. */
import {
  type BigIntStats,
  closeSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { constants } from "node:os";
import { basename, dirname, join } from "node:path";
import { InputError, messageOf, UsageError } from "../model/errors.ts";
import { type Display, formatForPath, type OutputFormat } from "../write/index.ts";

export interface OutputFlags {
  format?: OutputFormat;
  out?: string;
}

export interface Destination {
  display: Display;
  /** Resolves when more may be written. */
  write(text: string): Promise<void>;
  /** Throws a UsageError if finishing would replace this file. */
  protect(path: string | undefined): void;
  /** Puts the file in place. If the process ends without this, the old file stays. */
  finish(): void;
}

const PERMISSION_BITS = 0o777;
const SIGNAL_EXIT_BASE = 128;

export function formatOf({ format, out }: OutputFlags): OutputFormat {
  const chosen = format ?? (out === undefined || out === "-" ? "table" : formatForPath(out));
  if (chosen === undefined)
    throw new UsageError(
      `the ending of ${out} names no format; use one such as .csv, .mitab or .graphml, or add --format`,
    );
  return chosen;
}

/** `inputs` are the files that the command reads, none of which may be the output. */
export function openDestination(out: string | undefined, inputs: readonly (string | undefined)[]): Destination {
  const destination = out === undefined || out === "-" ? standardOutput() : outputFile(out);
  for (const input of inputs) destination.protect(input);
  return destination;
}

function standardOutput(): Destination {
  const { stdout } = process;
  return {
    display: stdout.isTTY ? { columns: stdout.columns, colour: stdout.hasColors() } : {},
    // After an error the promise stays open: the stream's error handler ends the process.
    write: (text) => new Promise((resolve) => void stdout.write(text, (error) => error || resolve())),
    protect(): void {},
    finish(): void {},
  };
}

function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Sees through links and different spellings of a path. */
export function isSameFile(first: string, second: string): boolean {
  const own = statOf(first);
  const other = own && statOf(second);
  return own !== undefined && own.dev === other?.dev && own.ino === other.ino;
}

function outputFile(path: string): Destination {
  function attempt<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw new InputError(path, `cannot write: ${messageOf(error).replace(/, \w+( '.*)?$/, "")}`);
    }
  }

  const existing = statOf(path);
  if (existing?.isDirectory()) throw new UsageError(`--out ${path} is a folder; name a file`);
  // Devices and pipes, such as /dev/null, cannot be replaced.
  const isDirect = existing !== undefined && !existing.isFile();
  const target = existing?.isFile() ? realpathSync(path) : path;
  const partial = join(dirname(target), `.${basename(target)}.${process.pid}.partial`);
  const mode = existing && Number(existing.mode) & PERMISSION_BITS;
  const descriptor = attempt(() => openSync(isDirect ? path : partial, "w", mode));
  if (!isDirect) removeOnExit(partial);

  return {
    display: {},
    write: async (text) => attempt(() => writeFileSync(descriptor, text)),
    protect(input: string | undefined): void {
      if (input !== undefined && !isDirect && isSameFile(target, input)) {
        throw new UsageError(`--out would replace the input ${input}; name another file`);
      }
    },
    finish: () =>
      attempt(() => {
        if (!isDirect) fsyncSync(descriptor);
        closeSync(descriptor);
        if (!isDirect) renameSync(partial, target);
      }),
  };
}

function removeOnExit(path: string): void {
  process.once("exit", () => rmSync(path, { force: true }));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => process.exit(SIGNAL_EXIT_BASE + constants.signals[signal]));
  }
}
