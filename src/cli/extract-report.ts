/** All that `extract` prints as it runs: the document, one line for each failure, and the progress bar. */
import type { Listener } from "../batch/run.ts";
import { type OutputFormat, openWriter } from "../write/index.ts";
import { type Destination, formatOf, type OutputFlags, openDestination } from "./destination.ts";
import { warn } from "./messages.ts";
import type { ProgressBar } from "./progress-bar.ts";

export interface Report {
  /** Undefined if results go only to a store. */
  format: OutputFormat | undefined;
  destination: Destination;
  tell(line: string): void;
  begin(inputs: readonly string[], isLong: boolean): Promise<Listener>;
  /** Without `keep`, an output file stays as it was. */
  end(options: { keep: boolean }): Promise<void>;
  close(): void;
}

export async function openReport(
  flags: OutputFlags & { db?: string },
  readFiles: readonly (string | undefined)[],
): Promise<Report> {
  const isQuiet = flags.db !== undefined && flags.format === undefined && flags.out === undefined;
  const format = isQuiet ? undefined : formatOf(flags);
  const writer = format && (await openWriter(format));
  const destination = openDestination(flags.out, readFiles);
  const document = writer?.createDocument(destination.display);
  const sharesTerminal = destination.display.columns !== undefined && !isQuiet;
  let bar: ProgressBar | undefined;

  function tell(line: string): void {
    bar?.clear();
    warn(line);
  }

  async function print(text: string | undefined): Promise<void> {
    if (!text) return;
    if (sharesTerminal) bar?.clear();
    await destination.write(text);
  }

  function close(): void {
    bar?.stop();
    bar = undefined;
  }

  return {
    format,
    destination,
    tell,
    close,
    async begin(inputs: readonly string[], isLong: boolean): Promise<Listener> {
      await print(document?.begin());
      // The bar would overwrite the unfinished lines that other formats may leave on the terminal.
      if (isLong && process.stderr.isTTY && (!sharesTerminal || format === "table")) {
        bar = (await import("./progress-bar.ts")).startProgressBar(inputs);
      }
      return {
        tell,
        write: (output) => print(document?.add("chunk" in output ? output.chunk : writer?.render(output.load()))),
        advance: (source, tally) => bar?.advance(source, tally),
      };
    },
    async end({ keep }: { keep: boolean }): Promise<void> {
      close();
      await print(document?.end());
      if (keep) destination.finish();
    },
  };
}
