import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { candidatesOf } from "../../src/curation/candidates.ts";
import { NO_DECISIONS } from "../../src/curation/decisions.ts";
import { judge } from "../../src/curation/edits.ts";
import { readArticles } from "../../src/read/index.ts";
import { goldArticles } from "../../src/train/gold-articles.ts";
import { jats } from "../support/command.ts";
import { example, sharedServer } from "../support/server.ts";

const server = sharedServer();

const send = (path, method, body) => fetch(`${server.url}/api/${path}`, { method, body });
const json = async (...request) => (await send(...request)).json();
const text = async (path) => (await send(path)).text();
const put = (id, revision, decisions) =>
  send(`articles/${encodeURIComponent(id)}/decisions`, "PUT", JSON.stringify({ revision, decisions }));

/** Uploads an article and accepts its best pair. */
async function curate(name, body, changes) {
  const [{ id }] = (await json(`articles?name=${name}`, "POST", body)).articles;
  const result = await json(`articles/${encodeURIComponent(id)}`);
  const [best] = candidatesOf(result, NO_DECISIONS);
  const decisions = { ...judge(NO_DECISIONS, best, "accepted"), ...changes };
  expect(await (await put(id, 0, decisions)).json()).toEqual({ revision: 1 });
  return { id, result, decisions, accessions: best.members.map(({ entry }) => entry.accession) };
}

test("decisions come back as they were sent, and outlive an extraction that finds other proteins", async () => {
  const article = example("made-up-full-text.xml");
  const { id, decisions, accessions } = await curate("study.xml", article, { finished: false });
  const before = await text(`accepted?article=${id}`);
  expect(before).toContain(accessions.map((accession) => `uniprotkb:${accession}`).join("\t"));
  expect((await json("articles?name=study.xml&species=mouse", "POST", article)).articles).toEqual([
    { id, action: "replaced" },
  ]);
  expect(await json(`articles/${id}/decisions`)).toEqual({ revision: 1, decisions });
  expect(await text(`accepted?article=${id}`)).toBe(before);
});

test("a save on a stale revision is refused, but repeating the last save is not", async () => {
  const { id, decisions } = await curate("stale.txt", "Human p53 binds MDM2 in a pull-down assay.", {
    finished: false,
  });
  expect((await put(id, 0, decisions)).status).toBe(200);
  expect((await put(id, 0, NO_DECISIONS)).status).toBe(409);
  expect((await put("absent", 0, NO_DECISIONS)).status).toBe(404);
  const [pair] = decisions.pairs;
  expect(
    (await put(id, 1, { ...decisions, pairs: [{ ...pair, members: [{ name: "Ras" }, pair.members[1]] }] })).status,
  ).toBe(400);
  expect((await send(`articles/${id}/decisions`, "PUT", "{")).status).toBe(400);
});

test("the store's queries find a pair with its verdict, until its article is removed", async () => {
  const { id } = await curate("queried.txt", "Human CDK2 binds CCNE1 in a pull-down assay.", { finished: false });
  expect(await json("pairs?protein=cdk2&species=human")).toMatchObject([{ b: { symbol: "CCNE1" }, articles: 1 }]);
  expect(await json("evidence?protein=CDK2&partner=CCNE1")).toMatchObject([{ article: id, verdict: "accepted" }]);
  expect(await json("articles?protein=CDK2")).toMatchObject({
    total: 1,
    articles: [{ id, progress: { accepted: 1 } }],
  });
  expect(await json(`pairs?article=${id}&article=absent&min-triage=0`)).toHaveLength(1);
  expect(await json("pairs?protein=CDK2&min-articles=2")).toEqual([]);
  expect((await send(`articles/${id}`, "DELETE")).status).toBe(409);
  expect((await send(`articles/${id}?force=true`, "DELETE")).status).toBe(200);
  expect(await json("pairs?protein=CDK2")).toEqual([]);
  expect(await text("accepted")).not.toContain("CCNE1");
});

test("another text replaces one that has decisions only by force, and they stay", async () => {
  const { id, decisions } = await curate("first.xml", jats(777), { finished: false });
  const revised = jats(777, { claim: "Human GRB2 binds SOS1" });
  expect((await send("articles", "POST", revised)).status).toBe(409);
  expect((await json(`articles/${id}`)).article.text).not.toContain("GRB2");
  expect((await json("articles?force=true", "POST", revised)).articles).toEqual([{ id, action: "replaced" }]);
  expect(await json(`articles/${id}/decisions`)).toEqual({ revision: 1, decisions });
});

test("different texts under one file name are both kept", async () => {
  const upload = async (text) => (await json("articles?name=pasted.txt", "POST", text)).articles[0];
  const [first, second] = [await upload("Human RB1 binds E2F1."), await upload("Human MYC binds MAX.")];
  expect([first.action, second.action]).toEqual(["added", "added"]);
  expect((await json(`articles/${first.id}`)).article.text).toContain("RB1");
});

test("the gold holds only finished articles, and interlit reads them back under the same ids", async () => {
  const finished = [
    await curate("1234.txt", "Human GRB2 binds SOS1 in a 𝒚 pull-down assay.", { finished: true }),
    await curate("abstract.md", example("made-up-abstract.md"), { finished: true }),
    await curate("b/abstract.md", "Human BRCA1 binds BARD1 in a pull-down assay.", { finished: true }),
  ];
  expect(await text("gold/pairs")).toBe(
    finished.map(({ id, accessions }) => `${[id, ...accessions].join("\t")}\n`).join(""),
  );
  const read = [];
  for await (const article of readArticles(Buffer.from(await text("gold/articles")), "gold.bioc.xml"))
    read.push(article);
  const essence = ({ id, text, passages }) => ({
    id,
    text,
    places: passages.map(({ kind, section }) => [kind, section]),
  });
  expect(read.map(essence)).toEqual(finished.map(({ result }) => essence(result.article)));
});

test("training reads the gold, and takes a finished article with no accepted pair for a negative", async () => {
  const positive = await curate("shown.xml", jats(778), { finished: true });
  const negative = await curate("not-shown.xml", jats(779), { finished: true, pairs: [] });
  const own = { articles: [join(server.home, "gold.bioc.xml")], gold: join(server.home, "gold.tsv") };
  writeFileSync(own.articles[0], await text("gold/articles"));
  writeFileSync(own.gold, await text("gold/pairs"));
  const read = (allCurated) =>
    goldArticles({ own: { ...own, allCurated }, data: "", models: "", seed: 1, progress() {} });
  expect((await read(false)).map(({ article }) => article.id)).not.toContain(negative.id);
  const gold = await read(true);
  const pairsOf = ({ id }) => gold.find(({ article }) => article.id === id).pairs;
  expect([pairsOf(positive), pairsOf(negative)]).toEqual([[positive.accessions.toSorted()], []]);
});
