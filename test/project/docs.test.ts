import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../src/assets/paths.ts";
import { builtPath } from "../support/build.ts";
import { start } from "../support/command.ts";
import { scratchFolder } from "../support/scratch.ts";

const pageText = (page) => readFileSync(packagePath(page), "utf8");
const pages = ["README.md", ...readdirSync(packagePath("docs")).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith(".md"),
);
const blocksOf = (page, language) =>
  [...pageText(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);

function folderWithExamples() {
  const folder = scratchFolder();
  cpSync(packagePath("examples"), join(folder, "examples"), { recursive: true });
  return folder;
}

/** The service's examples need a running server, and its own tests run them. */
const SERVICE_PAGE = "docs/http.md";

// An example that needs the user's own files, the network or a server is indented instead of fenced.
describe("documented examples", () => {
  it.each(pages.filter((page) => page !== SERVICE_PAGE && blocksOf(page, "sh").length > 0))(
    "the commands of %s succeed, in order",
    async (page) => {
      const script = blocksOf(page, "sh")
        .join("")
        .replace(/(^|\| )(?:npx )?interlit /gm, '$1"$@" ');
      const { code, stderr } = await start([], { cwd: folderWithExamples(), shell: `set -e\n${script}` }).done;
      expect(code, stderr).toBe(0);
    },
  );

  const programs = pages.flatMap((page) => blocksOf(page, "js").map((code, index) => ({ page, index, code })));
  it.each(programs.filter(({ page }) => page !== SERVICE_PAGE))(
    "program $index of $page prints what it says",
    async ({ code }) => {
      const program = code.replace('"interlit"', JSON.stringify(pathToFileURL(builtPath("index.js"))));
      const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", program], {
        cwd: folderWithExamples(),
      });
      expect(stdout.trim()).toBe(/^\/\/ prints: (.*)/m.exec(code)?.[1]);
    },
  );
});

it.each(pages)("the links of %s lead somewhere", (page) => {
  const anchorsOf = (path) =>
    [...pageText(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...pageText(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].filter(
    ([, file, anchor]) => {
      const target = file === "" ? page : join(dirname(page), file);
      return !existsSync(packagePath(target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
