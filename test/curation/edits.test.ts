import fc from "fast-check";
import { expect, test } from "vitest";
import { acceptedResult } from "../../src/curation/accepted.ts";
import { candidatesOf, isAnchored } from "../../src/curation/candidates.ts";
import { acceptedPairs, NO_DECISIONS, pairKey } from "../../src/curation/decisions.ts";
import { addPair, changeSpecies, correctProtein, judge } from "../../src/curation/edits.ts";
import { savedDecisions } from "../../src/server/schemas.ts";
import { sampleResult } from "../support/results.ts";
import { rowsOf, written } from "../write/written.ts";

const result = sampleResult();
const [p53, mdm2, gsk, catenin, ras] = result.proteins.map(({ name, entry }) => ({ name, entry }));
const MOUSE_P53 = { accession: "P02340", symbol: "Trp53", taxid: 10090, species: "Mus musculus" };
const HRAS = { accession: "P01112", symbol: "HRAS", taxid: 9606, species: "Homo sapiens" };

const decide = (decisions, index, verdict) => judge(decisions, candidatesOf(result, decisions)[index], verdict);
const listed = (decisions, within = result) =>
  candidatesOf(within, decisions).map(({ key, verdict = "open" }) => `${key} ${verdict}`);
const accepted = decide(NO_DECISIONS, 0, "accepted");

/** As newer models might see the article: p53 is now the mouse's. */
const regrounded = { ...result, proteins: result.proteins.with(0, { ...result.proteins[0], entry: MOUSE_P53 }) };

test("verdicts alone never finish an article, and withdrawing one reopens it", () => {
  const all = decide(accepted, 1, "rejected");
  const finished = { ...all, finished: true };
  expect(all.finished).toBe(false);
  expect([decide(finished, 0, "rejected").finished, decide(finished, 0, undefined).finished]).toEqual([true, false]);
});

test("an export holds only the accepted pairs, with their roles, and says that they were reviewed", async () => {
  const decisions = decide(decide(NO_DECISIONS, 0, "rejected"), 1, "accepted");
  const [, ...rows] = rowsOf(await written("mitab27", [acceptedResult(result, decisions)]));
  expect(rows.map((row) => [row[0], row[16], row[17]])).toEqual([
    ["uniprotkb:P49841", 'psi-mi:"MI:0501"(enzyme)', 'psi-mi:"MI:0502"(enzyme target)'],
  ]);
  expect(rows[0][27]).toContain("accepted in its workbench");
});

test("a correction reaches every pair of the protein, decided or not", () => {
  expect(listed(correctProtein(result, accepted, p53.name, MOUSE_P53))).toEqual([
    "P02340 Q00987 accepted",
    "P35222 P49841 open",
    '"ras" P02340 open',
    "P35222 Q00987 open",
  ]);
});

test("a family can be corrected to a member, and a correction can be corrected", () => {
  const once = correctProtein(result, NO_DECISIONS, ras.name, MOUSE_P53);
  const twice = correctProtein(result, once, ras.name, HRAS);
  expect(twice.corrections).toEqual([{ names: ["Ras"], entry: HRAS }]);
  expect(listed(twice)).toContain("P01112 P04637 open");
});

test("a name that was corrected to another protein's entry can be corrected again without moving that protein", () => {
  const slip = correctProtein(result, accepted, ras.name, mdm2.entry);
  const mended = correctProtein(result, slip, ras.name, HRAS);
  expect(listed(mended)).toEqual([
    "P04637 Q00987 accepted",
    "P35222 P49841 open",
    "P01112 P04637 open",
    "P35222 Q00987 open",
  ]);
});

test("where a correction makes two pairs one, the accepted one stands", () => {
  const decisions = decide(decide(NO_DECISIONS, 2, "rejected"), 0, "accepted");
  expect(correctProtein(result, decisions, ras.name, mdm2.entry).pairs.map(({ verdict }) => verdict)).toEqual([
    "accepted",
  ]);
});

test("newer models cannot change an accepted pair, and what they find instead is open", () => {
  expect(listed(accepted, regrounded).slice(0, 3)).toEqual([
    "P02340 Q00987 open",
    "P35222 P49841 open",
    "P04637 Q00987 accepted",
  ]);
});

test("a correction still holds under newer models that number the proteins differently", () => {
  const decisions = correctProtein(result, accepted, mdm2.name, HRAS);
  const [best] = result.interactions;
  const renumbered = {
    ...result,
    proteins: result.proteins.toReversed(),
    mentions: [],
    interactions: [{ ...best, a: 3, b: 4 }],
    otherInteractions: [],
  };
  expect(listed(decisions, renumbered)).toEqual(["P01112 P04637 accepted"]);
});

test("a change of species carries accepted pairs along, but not corrected proteins", () => {
  const mouse = { taxid: 10090, name: "Mus musculus" };
  expect(listed(changeSpecies(regrounded, accepted, mouse), regrounded)[0]).toBe("P02340 Q00987 accepted");
  expect(
    listed(changeSpecies(regrounded, correctProtein(result, accepted, p53.name, HRAS), mouse), regrounded)[0],
  ).toBe("P01112 Q00987 accepted");
});

test("saved evidence follows its sentence when the text moves, and is flagged when it is gone", () => {
  const revised = (text) => ({
    ...result,
    article: { ...result.article, text },
    interactions: [],
    otherInteractions: [],
  });
  const text = `A new opening. ${result.article.text}`;
  const [moved] = candidatesOf(revised(text), accepted)[0].evidence;
  expect([isAnchored(moved, text), text.slice(moved.a.start, moved.a.end)]).toEqual([true, "p53"]);
  expect(isAnchored(candidatesOf(revised("Rewritten."), accepted)[0].evidence[0], "Rewritten.")).toBe(false);
});

test("an added pair rests on the curator's text, not on the models' denial", () => {
  const { start, end } = result.article.passages[3];
  const [pair] = acceptedPairs(addPair(result, NO_DECISIONS, [catenin, mdm2], { start, end }));
  expect(pair.evidence).toMatchObject([
    { text: "GSK-3β phosphorylated β-catenin in vitro.", section: "results", assertion: "affirmed" },
  ]);
});

test("any run of edits leaves decisions that the server takes, with each pair once", async () => {
  const entries = fc.constantFrom(MOUSE_P53, HRAS, mdm2.entry, p53.entry);
  const members = fc.constantFrom(p53, mdm2, gsk, catenin);
  const candidateAt = (decisions, index) =>
    candidatesOf(result, decisions).at(index % candidatesOf(result, decisions).length);
  const edits = fc.oneof(
    fc.tuple(fc.nat(), fc.constantFrom("accepted", "rejected", undefined)).map(([index, verdict]) => (decisions) => {
      const pair = candidateAt(decisions, index);
      return judge(decisions, pair, pair.members.every(({ entry }) => entry) ? verdict : "rejected");
    }),
    fc.tuple(fc.nat(), fc.nat(1), entries).map(
      ([index, side, entry]) =>
        (decisions) =>
          correctProtein(result, decisions, candidateAt(decisions, index).members[side].name, entry),
    ),
    fc.tuple(members, members).map((pair) => (decisions) => addPair(result, decisions, pair, { start: 0, end: 9 })),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(edits, { maxLength: 12 }), async (steps) => {
      const decisions = steps.reduce((before, step) => step(before), NO_DECISIONS);
      expect(savedDecisions.parse({ revision: 0, decisions }).decisions).toEqual(decisions);
      expect(new Set(decisions.pairs.map(pairKey)).size).toBe(decisions.pairs.length);
      expect(rowsOf(await written("tsv", [acceptedResult(result, decisions)]))).toHaveLength(
        1 + acceptedPairs(decisions).length,
      );
    }),
  );
  expect(NO_DECISIONS).toEqual({ corrections: [], pairs: [], finished: false });
});
