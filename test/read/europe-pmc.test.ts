import { once } from "node:events";
import { readdirSync, utimesSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parseIdentifier } from "../../src/read/fetch/identifier.ts";
import { expandInputs, readUnit } from "../../src/read/inputs.ts";
import { scratchFolder } from "../support/scratch.ts";
import { FINDING, SAMPLES } from "./samples.ts";

const found = (...result) => JSON.stringify({ resultList: { result } });
const RECORD = { pmid: "10001", doi: "10.1234/ABC", title: "A <i>title</i>.", abstractText: "<h4>Aims</h4>It binds." };

/** A stand-in for Europe PMC that gives `replies` in turn: a body, a status, or null for no answer. */
async function service(...replies) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    const { pathname, searchParams } = new URL(url, "http://mock");
    requests.push(searchParams.get("query") ?? pathname);
    const reply = replies.shift();
    if (typeof reply === "string") response.end(reply);
    else if (reply !== null) response.writeHead(...[reply ?? 404].flat()).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const cacheFolder = scratchFolder();
  const baseUrl = `http://127.0.0.1:${server.address().port}/rest`;
  async function get(id, options = {}) {
    const said = [];
    for await (const item of expandInputs([id], { fetch: { baseUrl, cacheFolder, retryDelayMs: 1, ...options } })) {
      if (item.kind !== "unit") said.push(item.message ?? item.reason);
      else for await (const article of readUnit(item.unit)) said.push(`${article.id}: ${article.text}`);
    }
    return said;
  }
  return { get, requests, cacheFolder };
}

const FULL_TEXT = [expect.stringContaining(FINDING)];

test.each([
  ["pmc123", { kind: "pmcid", value: "PMC123" }],
  ["https://pubmed.ncbi.nlm.nih.gov/123/", { kind: "pmid", value: "123" }],
  ["doi:10.1234/a(b)", { kind: "doi", value: "10.1234/a(b)" }],
  ["PMC123.xml", undefined],
  ["https://other.example/PMC123", undefined],
])("the argument %s names %j", (argument, identifier) => {
  expect(parseIdentifier(argument)).toEqual(identifier);
});

test("a PMCID takes one request, and none the second time", async () => {
  const { get, requests } = await service(SAMPLES.jats);
  expect([await get("PMC77"), await get("PMC77")]).toEqual([FULL_TEXT, FULL_TEXT]);
  expect(requests).toEqual(["/rest/PMC77/fullTextXML"]);
});

test.each([
  ["10001", "EXT_ID:10001 AND SRC:MED"],
  ["10.1234/abc", 'DOI:"10.1234/abc"'],
])("%s is looked up, and a near neighbour is not taken for it", async (id, query) => {
  const { get, requests } = await service(
    found({ pmid: "5", pmcid: "PMC5" }, { ...RECORD, pmcid: "PMC77" }),
    SAMPLES.jats,
  );
  expect(await get(id)).toEqual(FULL_TEXT);
  expect(requests).toEqual([query, "/rest/PMC77/fullTextXML"]);
});

test("without an open full text, the abstract is read and the user is told", async () => {
  const { get } = await service(found({ ...RECORD, pmcid: "PMC77" }), 404);
  expect(await get("10001")).toEqual([expect.stringMatching(/^only the abstract/), "10001: A title.\nAims\nIt binds."]);
});

test("an unknown id is an error", async () => {
  expect(await (await service(found())).get("10001")).toEqual(["no such file, and no such article in Europe PMC"]);
});

test("a passing fault is retried, four times at most", async () => {
  expect(await (await service(503, 429, SAMPLES.jats)).get("PMC77")).toEqual(FULL_TEXT);
  const { get, requests } = await service(...Array(5).fill(503));
  expect(await get("PMC77")).toEqual([expect.stringMatching(/HTTP status 503$/)]);
  expect(requests).toHaveLength(4);
});

test.each([[403], [[429, { "retry-after": "3600" }]]])("the reply %j is not retried", async (reply) => {
  const { get, requests } = await service(reply, SAMPLES.jats);
  expect(await get("PMC77")).toEqual([expect.stringMatching(/HTTP status 4/)]);
  expect(requests).toHaveLength(1);
});

test("a silent service times out", async () => {
  const { get } = await service(null, null, null, null);
  expect(await get("PMC77", { timeoutMs: 50 })).toEqual([expect.stringMatching(/did not answer within 0.05 s$/)]);
});

test("a reply that is no article is an error, and is not cached", async () => {
  const { get } = await service("<html>Down for repair</html>", SAMPLES.jats);
  expect([await get("PMC77"), await get("PMC77")]).toEqual([
    ["Europe PMC's reply is not a whole JATS article"],
    FULL_TEXT,
  ]);
});

test("an old copy is asked for again, and serves if that fails", async () => {
  const { get, requests, cacheFolder } = await service(SAMPLES.jats, 403);
  await get("PMC77");
  for (const name of readdirSync(cacheFolder)) utimesSync(join(cacheFolder, name), 0, 0);
  expect(await get("PMC77")).toEqual(FULL_TEXT);
  expect(requests).toHaveLength(2);
});
