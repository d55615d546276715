import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { packagePath } from "../../src/assets/paths.ts";
import { sharedServer } from "../support/server.ts";

const page = readFileSync(packagePath("docs/http.md"), "utf8");
const examples = [...page.matchAll(/^```sh\n(.*?)^```/gms)].map(([, script]) => script);
const server = sharedServer();

test("each example of docs/http.md prints what it says", async () => {
  expect(examples).not.toEqual([]);
  for (const script of examples) {
    const [, isPart, expected] = /^# prints(, among more)?: (.*)$/m.exec(script);
    const { stdout } = await promisify(execFile)(
      "sh",
      ["-ec", script.replaceAll("http://127.0.0.1:8765", server.url)],
      {
        cwd: packagePath(""),
        env: { PATH: process.env.PATH },
      },
    );
    const printed = stdout.replace(/\s+/g, " ").trim();
    expect(printed, script).toEqual(isPart ? expect.stringContaining(expected) : expected);
  }
});

test("the page names every route", async () => {
  const { paths } = await (await fetch(`${server.url}/api/openapi.json`)).json();
  expect(Object.keys(paths).filter((path) => !page.includes(path))).toEqual([]);
});
