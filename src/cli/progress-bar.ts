import { opendir } from "node:fs/promises";
import { join } from "node:path";
import { SingleBar } from "cli-progress";
import type { Tally } from "../batch/run.ts";
import { fileOf } from "../batch/source-file.ts";
import { isHiddenFolder } from "../read/file-names.ts";
import { counted } from "../write/plain-text.ts";

export interface ProgressBar {
  advance(source: string, tally: Tally): void;
  /** Wipes the bar, so that a line can be printed. It comes back by itself. */
  clear(): void;
  stop(): void;
}

const BAR_WIDTH = 24;

/** Shows the share of the files that have been reached, with the rate and the time left. The files are counted meanwhile. */
export function startProgressBar(inputs: readonly string[]): ProgressBar {
  const started = performance.now();
  const counting = new AbortController();
  const state: { files: number; file?: string; total?: number; tally?: Tally } = { files: 0 };
  void countFiles(inputs, counting.signal).then((total) => Object.assign(state, { total }));

  function line(): string {
    const { extracted = 0, skipped = 0, repeated = 0 } = state.tally ?? {};
    const share = state.total === undefined ? undefined : Math.min(1, (state.files - 1) / state.total);
    const text = progressLine(extracted + skipped + repeated, share, (performance.now() - started) / 1000);
    return text.slice(0, (process.stderr.columns || Number.POSITIVE_INFINITY) - 1);
  }

  const bar = new SingleBar({
    format: line,
    stream: process.stderr,
    fps: 4,
    forceRedraw: true,
    linewrap: true,
    clearOnComplete: true,
  });
  bar.start(1, 0);
  return {
    advance(source: string, tally: Tally): void {
      const file = fileOf(source);
      if (file !== state.file) state.files++;
      Object.assign(state, { file, tally });
    },
    clear: () => void process.stderr.write("\r\x1b[K"),
    stop(): void {
      counting.abort();
      bar.stop();
    },
  };
}

/** Without a share, as inside the first archive, the time left is unknown. */
export function progressLine(articles: number, share: number | undefined, seconds: number): string {
  const rate = `${counted(articles, "article")}, ${Math.round(articles / Math.max(seconds, 0.1))}/s`;
  if (share === undefined || share <= 0 || articles === 0) return rate;
  const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
  return `${bar} ${Math.floor(100 * share)}%  ${rate}, ${duration((seconds * (1 - share)) / share)} left`;
}

function duration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return minutes < 100 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

async function countFiles(paths: readonly string[], signal: AbortSignal): Promise<number> {
  let count = 0;
  for (const path of paths) {
    if (signal.aborted) break;
    try {
      for await (const entry of await opendir(path, { bufferSize: 1024 })) {
        if (signal.aborted) break;
        const isEntered = entry.isDirectory() && !isHiddenFolder(entry.name);
        count += isEntered ? await countFiles([join(path, entry.name)], signal) : 1;
      }
    } catch {
      // Not a folder, so one input.
      count++;
    }
  }
  return count;
}
