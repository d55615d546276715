import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { tmpdir } from "node:os";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as { port: number };
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A redis-server of the caller's own, on a loopback port, that keeps nothing on disk. */
export async function startRedis(port: number, password: string): Promise<{ url: string; stop(): Promise<unknown> }> {
  const settings = ["--bind", "127.0.0.1", "--port", `${port}`, "--requirepass", password, "--save", ""];
  const server = spawn("redis-server", settings, { cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] });
  const ended = new Promise((resolve) => server.on("close", resolve));
  await new Promise((resolve, reject) => {
    server.on("error", reject).on("close", () => reject(new Error("redis-server did not start")));
    server.stdout.on("data", (text) => /Ready to accept/i.test(text) && resolve(undefined));
  });
  return {
    url: `redis://:${password}@127.0.0.1:${port}`,
    stop(): Promise<unknown> {
      server.kill("SIGKILL");
      return ended;
    },
  };
}
