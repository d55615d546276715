import type { Command } from "commander";
import { counted } from "../../write/plain-text.ts";
import { warn } from "../messages.ts";
import { addModelOptions, addPoolOptions, modelPathsOf, type PoolFlags } from "../options.ts";

export function register(program: Command): void {
  const command = program
    .command("worker")
    .description("extract the articles that `extract --queue` hands out, until stopped")
    .requiredOption("--queue <url>", "the Redis server, as redis://host:6379");
  addModelOptions(addPoolOptions(command)).action(work);
}

async function work(flags: PoolFlags & { queue: string }): Promise<void> {
  const { reachServer } = await import("../../batch/queue/protocol.ts");
  const { serveQueue } = await import("../../batch/queue/serve.ts");
  const { openPool } = await import("../../batch/pool.ts");
  const server = await reachServer(flags.queue);
  const pool = openPool({ jobs: flags.jobs, paths: modelPathsOf(flags), timeoutSeconds: flags.timeout });
  const worker = serveQueue(server, pool, flags.jobs, warn);
  const stopped = new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  warn(`working for ${server.name} with ${counted(flags.jobs, "thread")}`);
  await stopped;
  await worker.close();
  await pool.close();
}
