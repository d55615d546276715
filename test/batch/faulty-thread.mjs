// Stands in for a thread whose article hangs or crashes it. Threads cannot load TypeScript.
import { parentPort } from "node:worker_threads";

export default function handle({ ticket, task: { input } }) {
  parentPort.postMessage(ticket);
  while (input.source === "hangs.xml");
  if (input.source === "crashes.xml") process.exit(3);
  return { articles: [{ chunk: input.source }], failures: [] };
}
