import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { warn } from "../messages.ts";
import {
  addExtractOptions,
  addModelOptions,
  addPoolOptions,
  extractOptionsOf,
  modelPathsOf,
  type PoolFlags,
  wholeNumber,
} from "../options.ts";

interface ServeFlags extends PoolFlags {
  port: number;
  host: string;
  token?: string;
  db?: string;
  maxBody: number;
  maxQueue: number;
}

const MEGABYTE = 1024 * 1024;
/** Even on one core, a second thread lets small articles pass a large one. */
const LEAST_DEFAULT_JOBS = 2;

async function serve(flags: ServeFlags): Promise<void> {
  const [{ startServer }, { openPool }] = await Promise.all([
    import("../../server/server.ts"),
    import("../../batch/pool.ts"),
  ]);
  const { jobs, timeout: timeoutSeconds, maxBody } = flags;
  const defaults = extractOptionsOf(flags);
  const server = await startServer({ ...flags, defaults, maxBodyBytes: maxBody * MEGABYTE, report: warn }, () =>
    openPool({ jobs, timeoutSeconds, paths: modelPathsOf(flags), options: defaults }),
  );
  await new Promise<void>((resolve) => {
    // With the listeners gone, a second signal ends the process at once.
    const stop = (): void => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve();
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
    warn(server.storeNotice);
    warn(`the workbench and the service are at ${server.url} (Ctrl+C stops them)`);
  });
  await server.close();
}

export function register(program: Command): void {
  const command = program
    .command("serve")
    .description("start the HTTP service and the curator's workbench")
    .option("-p, --port <n>", "port to listen on; 0 takes any free one", wholeNumber(0, 65_535), 8765)
    .option("--host <address>", "address to listen on; any but loopback needs a token", "127.0.0.1")
    .addOption(new Option("--token <secret>", "the token that clients must send").env("INTERLIT_TOKEN"))
    .option("--db <file>", "the store of articles and decisions (default: one in your data folder)")
    .option("--max-body <MB>", "refuse larger request bodies", wholeNumber(1, 2047), 64)
    .option("--max-queue <n>", "refuse extractions while this many are in hand", wholeNumber(1), 128);
  addPoolOptions(command).setOptionValueWithSource(
    "jobs",
    Math.max(LEAST_DEFAULT_JOBS, availableParallelism()),
    "default",
  );
  addModelOptions(addExtractOptions(command)).action(serve);
}
