import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { launchChromium } from "../support/browser.ts";
import { builtPath } from "../support/build.ts";
import { jats } from "../support/command.ts";
import { example, type Served, startServe, WITHOUT_SQLITE } from "../support/server.ts";

const FULL_TEXT = { name: "made-up-full-text.xml", mimeType: "text/xml", buffer: example("made-up-full-text.xml") };
const [KEAP1, MOUSE_KEAP1, NFE2L2, CUL3] = ["Q14145", "Q9Z2X8", "Q16236", "Q13618"];
const PATIENCE = { timeout: 60_000 };

let browser: Browser;
let home: string;
let server: Served;
let page: Page;
let faults: string[];

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

beforeEach(async () => {
  home = mkdtempSync(join(tmpdir(), "interlit-workbench-"));
  page = await (await browser.newContext()).newPage();
  page.setDefaultTimeout(PATIENCE.timeout);
  faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => new URL(request.url()).origin === server.url || faults.push(request.url()));
});

afterEach(async () => {
  await page.context().close();
  await server.stop();
  rmSync(home, { recursive: true });
  expect(faults).toEqual([]);
});

async function open(args, options) {
  server = await startServe(home, args, options);
  await page.goto(server.url);
}

async function openFullText(args, options) {
  await open(args, options);
  await page.setInputFiles("input[type=file]", FULL_TEXT);
  await page.waitForSelector(".pair");
}

const press = async (...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const textOf = (selector) =>
  expect.poll(async () => (await page.locator(selector).allTextContents()).join(""), PATIENCE);
const pairRow = (a, b) => page.locator(".pair").filter({ hasText: a }).filter({ hasText: b });
const saved = () => textOf(".activity").toBe("Saved");

/** Answers the dialog with this title by typing, and waits for it to go. */
async function choose(title, query) {
  const dialog = page.getByRole("dialog", { name: title });
  await dialog.getByRole("combobox").waitFor();
  await page.keyboard.type(query);
  await press("Enter");
  await dialog.waitFor({ state: "detached" });
}

async function download(query) {
  await press("d");
  const [file] = await Promise.all([page.waitForEvent("download"), choose("Download", query)]);
  return readFileSync(await file.path(), "utf8");
}

test("load, correct, accept, restart the server, export", async () => {
  await openFullText();
  await pairRow("KEAP1", "NFE2L2").click();
  await page.locator(".members li", { hasText: "KEAP1" }).getByRole("button").click();
  await choose("Which protein", "Keap1 in mouse");
  await textOf(".members").toContain(MOUSE_KEAP1);
  expect(await pairRow("KEAP1", "CUL3").textContent()).toContain(MOUSE_KEAP1);
  await press("m");
  await choose("How was", "isothermal");
  await press("t");
  await choose("What kind", "colocalization");
  await press("a");
  await pairRow("KEAP1", "CUL3").click();
  await press("r");
  await saved();

  await server.stop("SIGKILL");
  server = await startServe(home, ["--port", server.port]);
  await page.reload();
  await textOf(".pair.accepted").toContain(MOUSE_KEAP1);
  await textOf(".pair.rejected").toContain(CUL3);
  const rows = (await download("MITAB 2.7")).trimEnd().split("\n").slice(1);
  expect(new Set(rows.map((row) => row.split("\t").slice(0, 2).sort().join()))).toEqual(
    new Set([`uniprotkb:${NFE2L2},uniprotkb:${MOUSE_KEAP1}`]),
  );
  expect(await download("abstract")).toContain("colocalize (MI:0403) by isothermal titration calorimetry (MI:0065)");
  expect(await download("XML")).toContain(`id="${MOUSE_KEAP1}"`);
});

test("keys step through the evidence, and undo and redo decisions", async () => {
  await openFullText();
  const quoted = () => page.locator(".detail blockquote").textContent();
  const first = await quoted();
  await textOf(".text .current").toBe(first);
  await press("l");
  await textOf(".detail blockquote").not.toBe(first);
  await textOf(".text .current").toBe(await quoted());
  await press("a", "a", "r");
  await textOf(".mark").toBe("✓✓✕");
  await press("u", "Control+z");
  await textOf(".mark").toBe("✓");
  await press("Shift+U");
  await textOf(".mark").toBe("✓✓");
  await saved();
  await page.reload();
  await textOf(".mark").toBe("✓✓");
});

test("a new species reaches every protein and the accepted pairs, and can be undone", async () => {
  await openFullText();
  await pairRow("KEAP1", "NFE2L2").click();
  await press("a", "s");
  await choose("Which species", "mouse");
  await textOf(".pair.accepted").toContain(MOUSE_KEAP1);
  await textOf(".pairs").not.toContain(KEAP1);
  await press("u");
  await textOf(".pair.accepted").toContain(KEAP1);
  await press("Shift+U");
  await saved();
  await page.reload();
  await textOf(".pair.accepted").toContain(MOUSE_KEAP1);
  await textOf(".pairs").not.toContain(KEAP1);
});

test("a missed pair is added from selected text, or from a sentence found by typing", async () => {
  await openFullText();
  await page.locator(".text p", { hasText: "Ubiquitin ligases set" }).evaluate((paragraph) => {
    const run = (text) => [...paragraph.children].find((child) => child.textContent === text).firstChild;
    getSelection().setBaseAndExtent(run("MDM2"), 0, run("p53"), 3);
  });
  await press("n");
  await choose("the first protein", "");
  await choose("interacts with", "");
  await textOf(".pair.accepted").toMatch(/MDM2.*p53|p53.*MDM2/);
  await textOf(".text .current").toBe("MDM2 is known to bind p53");

  await press("n");
  await choose("which sentence", "HMOX1 bodies");
  await choose("the first protein", "P09601");
  await choose("interacts with", "P38398");
  expect(await download("CSV")).toMatch(/P09601,P38398,HMOX1,BRCA1.*Cells with many such bodies/);
});

test("an accession outside the lexicon and the roles in an experiment reach the download", async () => {
  await openFullText();
  await pairRow("KEAP1", "NFE2L2").click();
  await page.locator(".members li", { hasText: "KEAP1" }).getByRole("button").click();
  await choose("Which protein", "A0A000ZZZ9 in mouse");
  await press("b");
  await choose("Roles", "enzyme KEAP1");
  await press("t");
  await choose("What kind", "ubiquitination");
  await press("a");
  expect(await download("abstract")).toContain("KEAP1 (uniprotkb:A0A000ZZZ9) ubiquitinates (MI:0220) NFE2L2");
});

test("pasted text outlives its dialog, and a text with decisions is replaced only when asked", async () => {
  await open();
  await page.getByLabel("Text of an article").fill(jats(777));
  await press("Control+Enter");
  await page.waitForSelector(".pair");
  await press("a", "i");
  await saved();
  await page.getByLabel("Text of an article").fill(jats(777, { claim: "Human GRB2 binds SOS1" }));
  await press("Escape", "i", "Control+Enter");
  await choose("another text", "replace");
  await textOf(".text h1").toContain("GRB2");
  await textOf(".pair.accepted").toContain("MDM2");
});

test("an article containing <script> stays text", async () => {
  const hostile = `<script>window.ran = true</script> and <img src=x onerror="window.ran = true">`;
  const escaped = hostile.replaceAll("<", "&lt;");
  const xml = FULL_TEXT.buffer
    .toString()
    .replace("<article-title>", `$&${escaped}`)
    .replaceAll("GST-KEAP1 pulled", `${escaped} $&`);
  await open();
  await page.setInputFiles("input[type=file]", {
    name: "<img src=x>.xml",
    mimeType: "text/xml",
    buffer: Buffer.from(xml),
  });
  await textOf(".text h1").toContain(hostile);
  for (const [key, selector] of [
    ["q", "tbody"],
    ["w", ".detail"],
  ]) {
    expect(await page.locator("body script, body img").count()).toBe(0);
    await press(key);
    await textOf(selector).toContain(hostile);
  }
  expect(await page.locator("body script, body img").count()).toBe(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("a decision made while the server is away is saved when it returns", async () => {
  await openFullText();
  await server.stop();
  await press("a");
  await textOf(".activity").toContain("Not saved");
  server = await startServe(home, ["--port", server.port]);
  await saved();
  await page.reload();
  await textOf(".mark").toBe("✓");
});

test("a second window cannot overwrite the first one's decisions", async () => {
  await openFullText();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.waitForSelector(".pair");
  await press("a");
  await saved();
  await other.keyboard.press("r");
  await other.getByText("changed in another window").waitFor();
  await page.reload();
  await textOf(".mark").toBe("✓");
});

test("a bad file is named, and the files dropped with it are still read", async () => {
  await open();
  await page.waitForSelector(".welcome");
  const files = [
    ["cut.xml", "<article><body><p>KEAP1"],
    ["one.txt", "Human GRB2 binds SOS1."],
    ["two.txt", "Human p53 binds MDM2."],
  ];
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    for (const [name, text] of contents) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await textOf("[role=alert]").toContain("cut.xml: ");
  await expect.poll(() => page.locator("tbody tr").count(), PATIENCE).toBe(2);
});

test("with a store: the queue, the protein search, the network and its evidence", async () => {
  const db = join(home, "corpus.db");
  execFileSync(process.execPath, [builtPath("cli/main.js"), "extract", "examples", "--db", db, "--jobs", "1"], {
    stdio: "ignore",
  });
  await open(["--db", db]);
  await page.waitForSelector("tbody tr");
  const scores = (await page.locator("tbody .score").allTextContents()).map(Number);
  expect(scores).toHaveLength(3);
  expect(scores).toEqual(scores.toSorted((left, right) => right - left));
  await press("/");
  await page.keyboard.type("cul3");
  await textOf(".toolbar").toContain("1 article");

  await press("Enter", "w");
  await page.waitForSelector(".graph canvas");
  const edge = await page.locator(".graph").evaluate(
    (container, ends) => {
      const { x, y } = container._cyreg.cy.$id(ends[0]).edgesWith(`#${ends[1]}`)[0].renderedMidpoint();
      return { x, y };
    },
    [KEAP1, CUL3],
  );
  await page.locator(".graph").click({ position: edge });
  await textOf(".detail").toContain(CUL3);
  await page.locator(".detail a").click();
  await textOf(".members").toContain(CUL3);

  await press("a", "f");
  await choose("without a verdict", "anyway");
  await page.waitForSelector(".queue");
  expect((await download("gold pairs")).trim().split("\t").sort()).toEqual([CUL3, KEAP1, "made-up-full-text"]);
  await page.getByRole("button", { name: "Finished" }).click();
  await textOf("tbody").toContain("finished");
  await press("Delete");
  await choose("Remove", "remove");
  await textOf(".blank").toContain("No article matches");
});

test("the page asks for the server's token", async () => {
  const token = "a-token-for-this-test";
  await open([], { env: { INTERLIT_TOKEN: token } });
  await page.getByLabel("Token").fill(token);
  await press("Enter");
  await page.getByLabel("Text of an article").fill("In a pull-down assay, human GRB2 binds SOS1.");
  await press("Control+Enter");
  await textOf(".pair").toContain("GRB2");
});

test("without the SQLite addon the page shows results, and says why it cannot curate", async () => {
  await openFullText([], { nodeArgs: WITHOUT_SQLITE });
  await press("a");
  await textOf("[role=alert]").toContain("need a store");
  await textOf(".mark").toBe("");
});
