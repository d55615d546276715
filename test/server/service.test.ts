import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text as bodyText } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { Ajv } from "ajv";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import schema from "../../schema/result.schema.json";
import { OUTPUT_FORMATS } from "../../src/write/index.ts";
import { builtPath } from "../support/build.ts";
import { example, type Served, startServe, WITHOUT_SQLITE } from "../support/server.ts";

const ARTICLE = example("made-up-full-text.xml");
const SENTENCE = "In a pull-down assay, human GRB2 binds SOS1.";
const home = mkdtempSync(join(tmpdir(), "interlit-service-"));
afterAll(() => rmSync(home, { recursive: true }));

/** Node's own client, because fetch will not set Host. The request stays open until `finish`. */
function begin(server, path, { method = "POST", headers } = {}) {
  const outgoing = request(server.url + path, { method, headers, agent: false });
  const reply = once(outgoing, "response").then(async ([response]) => ({
    status: response.statusCode,
    headers: response.headers,
    text: await bodyText(response),
  }));
  outgoing.flushHeaders();
  return { outgoing, reply, finish: (body) => outgoing.end(body) && reply };
}

const get = (server, path, headers) => begin(server, path, { method: "GET", headers }).finish();
const post = (server, query, body, headers) =>
  begin(server, `/api/extract${query}`, { headers: { "content-length": Buffer.byteLength(body), ...headers } }).finish(
    body,
  );
const queued = (server) =>
  expect.poll(async () => JSON.parse((await get(server, "/api/health")).text).queued, { timeout: 30_000 });

describe("a server with the default access", () => {
  let server: Served;
  beforeAll(async () => {
    server = await startServe(home, ["--max-body", "1", "--max-queue", "3"]);
  });
  afterAll(() => server.stop());

  test("gives what the command gives, with the same options", async () => {
    const args = ["examples/made-up-full-text.xml", "--format", "tsv", "--species", "mouse", "--min-support", "2"];
    const expected = execFileSync(process.execPath, [builtPath("cli/main.js"), "extract", ...args], {
      encoding: "utf8",
    });
    expect(expected).toContain("Mus musculus");
    expect(
      (await post(server, "?format=tsv&name=made-up-full-text.xml&species=mouse&min-support=2", ARTICLE)).text,
    ).toBe(expected);
  });

  test("answers in JSON that fits the schema, and stores nothing", async () => {
    const [result] = JSON.parse((await post(server, "", ARTICLE)).text);
    const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
    expect(result.interactions).not.toEqual([]);
    expect(validate(result), JSON.stringify(validate.errors)).toBe(true);
    expect(readdirSync(home)).toEqual([]);
  });

  test.each(OUTPUT_FORMATS)("writes $name", async ({ name, mediaType }) => {
    const { status, headers, text } = await post(server, `?format=${name}`, ARTICLE);
    expect([status, headers["content-type"]]).toEqual([200, `${mediaType}; charset=utf-8`]);
    expect(text).toMatch(/Q14145|^article\t/);
  });

  test.each(["application/x-www-form-urlencoded", "application/json", "text/plain; charset=utf-8"])(
    "takes a body of type %s as it is",
    async (type) => {
      expect((await post(server, "?format=sif", gzipSync(SENTENCE), { "content-type": type })).text).toBe(
        "P62993\tpp\tQ07889\n",
      );
    },
  );

  test.each([
    ["?format=xls", SENTENCE, 400, /format/],
    ["?treshold=0.5", SENTENCE, 400, /treshold/],
    ["?threshold=2", SENTENCE, 400, /from 0 to 1/],
    ["?species=unicorns-of-old", SENTENCE, 400, /unicorns-of-old/],
    ["", "", 400, /body/],
    ["?name=cut.xml", ARTICLE.subarray(0, 2000), 422, /^cut\.xml: /],
    ["", Buffer.from([0, 1, 2, 3, 0, 255, 0, 0, 7]), 422, /^article: /],
  ])("refuses bad request %# with its cause", async (query, body, status, cause) => {
    const reply = await post(server, query, body);
    expect([reply.status, JSON.parse(reply.text).error]).toEqual([status, expect.stringMatching(cause)]);
  });

  test("refuses a form, which it would otherwise read as an article's text", async () => {
    expect((await post(server, "", SENTENCE, { "content-type": "multipart/form-data; boundary=x" })).status).toBe(415);
  });

  test("gives a collection's good articles and names its bad ones", async () => {
    const document = (id, text) =>
      `<document><id>${id}</id><passage><offset>0</offset><text>${text}</text></passage></document>`;
    const body = `<collection>${document("a", SENTENCE)}${document("b", "<x>")}${document("a", `${SENTENCE} Twice.`)}</collection>`;
    const { status, headers, text } = await post(server, "", body);
    expect([status, headers["interlit-failures"]]).toEqual([207, expect.stringMatching(/^1 failed: /)]);
    expect(new Set(JSON.parse(text).map(({ article }) => article.id)).size).toBe(2);
  });

  test("refuses an oversized body before it is sent", async () => {
    const { outgoing, reply } = begin(server, "/api/extract", { headers: { "content-length": 2 * 1024 * 1024 } });
    expect(await reply).toMatchObject({ status: 413, text: expect.stringContaining("1 MB") });
    outgoing.destroy();
  });

  test("refuses work beyond its queue, and frees the place of a client that leaves", async () => {
    await queued(server).toBe(0);
    const [leaving, ...staying] = [1, 2, 3].map(() => begin(server, "/api/extract"));
    await queued(server).toBe(3);
    expect(await post(server, "", SENTENCE)).toMatchObject({ status: 503, headers: { "retry-after": "1" } });
    leaving.reply.catch(() => {});
    leaving.outgoing.destroy();
    await queued(server).toBe(2);
    for (const { finish } of staying) expect((await finish(SENTENCE)).status).toBe(200);
    await queued(server).toBe(0);
  });

  test.each([
    [{ host: "example.org" }, 403],
    [{ host: "127.0.0.1.example.org" }, 403],
    [{ origin: "http://example.org" }, 403],
    [{ origin: "null" }, 403],
    [{ host: "localhost:1", origin: "http://localhost:2" }, 403],
    [{ "sec-fetch-site": "cross-site" }, 403],
    [{ host: "localhost:1", origin: "http://localhost:1" }, 200],
  ])("answers the headers %j with %i", async (headers, status) => {
    expect((await post(server, "", SENTENCE, headers)).status).toBe(status);
  });

  test("finds proteins and species", async () => {
    expect(JSON.parse((await get(server, "/api/proteins?q=p53&species=mouse")).text)[0]).toMatchObject({
      accession: "P02340",
    });
    expect(JSON.parse((await get(server, "/api/species?q=rat,9606")).text).map(({ taxid }) => taxid)).toEqual([
      10116, 9606,
    ]);
  });

  test("describes itself, with every reference resolved", async () => {
    const { text } = await get(server, "/api/openapi.json");
    const { paths, components } = JSON.parse(text);
    expect(paths["/api/extract"].post.parameters.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["format", "preset", "from"]),
    );
    for (const [, name] of text.matchAll(/"\$ref":"(.*?)"/g))
      expect(components.schemas).toHaveProperty(name.replace("#/components/schemas/", ""));
    expect((await get(server, "/api/nothing")).status).toBe(404);
  });

  test("names a port that is taken", async () => {
    await expect(startServe(home, ["--port", server.port])).rejects.toThrow(/exit 2: .*in use/);
  });

  test("has logged no fault of its own", () => expect(server.log().trimEnd().split("\n")).toHaveLength(2));
});

test("on SIGTERM it answers the requests that it has begun, refuses new ones, and exits cleanly", async () => {
  const server = await startServe(home);
  const { finish } = begin(server, "/api/extract?format=sif");
  await queued(server).toBe(1);
  const exit = server.stop();
  await expect.poll(async () => (await get(server, "/api/health")).status, { timeout: 30_000 }).toBe(503);
  expect(await finish(ARTICLE)).toMatchObject({ status: 200, text: expect.stringContaining("Q14145") });
  expect(await exit).toBe(0);
});

test("an address other than loopback needs a token, and a token must be long", async () => {
  await expect(startServe(home, ["--host", "0.0.0.0"])).rejects.toThrow(/exit 2: .*INTERLIT_TOKEN/);
  await expect(startServe(home, [], { env: { INTERLIT_TOKEN: "" } })).rejects.toThrow(/exit 2: .*at least 16/);
});

test("with a token, only the health check and the description are open", async () => {
  const token = "a-token-for-this-test";
  const server = await startServe(home, [], { env: { INTERLIT_TOKEN: token } });
  const { paths } = JSON.parse((await get(server, "/api/openapi.json")).text);
  const open = [];
  for (const [path, operations] of Object.entries(paths)) {
    for (const method of Object.keys(operations)) {
      const headers = { authorization: `Bearer ${token}x` };
      if ((await begin(server, path, { method, headers }).finish()).status !== 401) open.push(path);
    }
  }
  const { status } = await post(server, "", SENTENCE, { authorization: `Bearer ${token}`, host: "lab.example.org" });
  await server.stop();
  expect([status, open]).toEqual([200, ["/api/health", "/api/openapi.json"]]);
});

test("without the SQLite addon it still extracts, and says why it cannot store", async () => {
  const server = await startServe(home, [], { nodeArgs: WITHOUT_SQLITE });
  const replies = [await post(server, "", SENTENCE), await get(server, "/api/articles")];
  await server.stop();
  expect(replies).toMatchObject([{ status: 200 }, { status: 501, text: expect.stringContaining("better-sqlite3") }]);
  expect(server.log()).toMatch(/extraction works, but decisions.* are off: .*better-sqlite3/);
  expect(existsSync(join(home, "interlit/workbench.db"))).toBe(false);
});

test("a --db file that is no store stops the start", async () => {
  const path = join(home, "notes.txt");
  writeFileSync(path, "Not a store.");
  await expect(startServe(home, ["--db", path])).rejects.toThrow(/exit 1: .*notes\.txt/);
});
