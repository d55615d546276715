import fc from "fast-check";

const HUMAN = { taxid: 9606, species: "Homo sapiens" };
const CO_IP = { id: "MI:0019", name: "coimmunoprecipitation" };
const TWO_HYBRID = { id: "MI:0018", name: "two hybrid" };
const KINASE_ASSAY = { id: "MI:0424", name: "protein kinase assay" };
const PHYSICAL = { id: "MI:0915", name: "physical association" };
const ENZYMATIC = { id: "MI:0414", name: "enzymatic reaction" };

const protein = (name, accession, symbol, runnersUp = []) => ({
  name,
  kind: "protein",
  entry: { accession, symbol, ...HUMAN },
  confidence: 0.9,
  runnersUp,
});

/** Passages are lists of pieces: a string, `{ name, protein }` or `{ name, taxid }`. Each passage is one sentence. */
function assemble(passageSpecs) {
  const built = { text: "", passages: [], mentions: [], species: [] };
  for (const { pieces, ...facts } of passageSpecs) {
    if (built.passages.length > 0) built.text += "\n";
    const start = built.text.length;
    for (const piece of pieces) {
      const span = { start: built.text.length, end: built.text.length + (piece.name ?? piece).length };
      built.text += piece.name ?? piece;
      if (piece.protein !== undefined) built.mentions.push({ ...span, confidence: 0.9, protein: piece.protein });
      if (piece.taxid !== undefined) built.species.push({ ...span, taxid: piece.taxid, kind: "name" });
    }
    built.passages.push({ start, end: built.text.length, marks: [], ...facts });
  }
  return built;
}

function evidenceIn({ text, passages, mentions }, passageIndex, a, b, extra = {}) {
  const { start, end, section, kind } = passages[passageIndex];
  const spanOf = (index) => {
    const mention = mentions.find((each) => each.protein === index && each.start >= start);
    return { start: mention.start, end: mention.end };
  };
  const place = { start, end, text: text.slice(start, end), section, passageKind: kind };
  return { ...place, a: spanOf(a), b: spanOf(b), assertion: "affirmed", score: 0.8, rule: "test", ...extra };
}

function resultOf(id, metadata, { text, passages, mentions, species }, rest) {
  return {
    schemaVersion: 1,
    article: { id, source: `${id}.xml`, metadata, text, passages },
    otherInteractions: [],
    mentions,
    species,
    triage: 0.9,
    provenance: { version: "0.0.0", preset: "default", options: {}, models: {}, lexicon: {} },
    ...rest,
  };
}

/** A made-up result: two reported pairs, a negated one and a family, with Greek and astral characters before them. */
export function sampleResult({ id = "1001", pmid = /^\d+$/.test(id) ? id : undefined, ...metadata } = {}) {
  const [p53, mdm2, gsk, catenin, ras] = ["p53", "MDM2", "GSK-3β", "β-catenin", "Ras"].map((name, index) => ({
    name,
    protein: index,
  }));
  const inResults = { kind: "paragraph", section: "results" };
  const built = assemble([
    { kind: "title", section: "title", pieces: ["A made-up 𝒚 study of ", p53] },
    {
      kind: "paragraph",
      section: "abstract",
      pieces: ["In ", { name: "human", taxid: 9606 }, " cells ", p53, " binds ", mdm2, "."],
    },
    { ...inResults, pieces: [mdm2, ' co-precipitated with "wild-type" ', p53, " (Fig. 2A; P < 0.05)."] },
    { ...inResults, pieces: [gsk, " phosphorylated ", catenin, " in vitro."] },
    { ...inResults, pieces: [mdm2, " did not bind ", catenin, "."] },
    { ...inResults, pieces: [ras, " bound ", p53, "."] },
  ]);
  const mouse = { accession: "P02340", symbol: "Trp53", taxid: 10090, species: "Mus musculus", score: 0.1 };
  const pair = (a, b, status, score, evidence, experiments = []) => ({
    a,
    b,
    status,
    score,
    evidence,
    experiments,
    reasons: [{ text: "stated in the results", weight: 1.5 }],
  });
  return resultOf(id, { ...(pmid && { pmid }), title: "A made-up 𝒚 study of p53", year: 2020, ...metadata }, built, {
    proteins: [
      protein("p53", "P04637", "TP53", [mouse]),
      protein("MDM2", "Q00987", "MDM2"),
      protein("GSK-3β", "P49841", "GSK3B"),
      protein("β-catenin", "P35222", "CTNNB1"),
      { name: "Ras", kind: "family", confidence: 0.9, runnersUp: [] },
    ],
    interactions: [
      pair(
        0,
        1,
        "reported",
        0.93,
        [evidenceIn(built, 2, 0, 1, { figure: "Figure 2A" }), evidenceIn(built, 1, 0, 1)],
        [
          {
            method: CO_IP,
            type: PHYSICAL,
            figure: "Figure 2A",
            evidence: [0],
            bait: 1,
            prey: 0,
            host: { name: "HeLa", taxid: 9606 },
          },
          { method: TWO_HYBRID, type: PHYSICAL, evidence: [1] },
        ],
      ),
      pair(
        2,
        3,
        "reported",
        0.61,
        [evidenceIn(built, 3, 2, 3)],
        [{ method: KINASE_ASSAY, type: ENZYMATIC, evidence: [0], enzyme: 2, substrate: 3 }],
      ),
    ],
    otherInteractions: [
      pair(0, 4, "family", 0.4, [evidenceIn(built, 5, 0, 4)]),
      pair(1, 3, "negated", 0.1, [evidenceIn(built, 4, 1, 3, { assertion: "negated" })]),
    ],
  });
}

const NAME_PIECES = [
  "a",
  "p53",
  "α",
  "β",
  "𝒚",
  "🧬",
  "é",
  "<",
  "&",
  '"',
  "|",
  "(",
  ":",
  "=",
  "@",
  ",",
  ";",
  "\\",
  "]]>",
];
const CONTROLS = ["\0", "\t", "\r", "\x1b[31m", "\x7f", "\x85", "\u2028", "\u202e", "\uffff", "\ud800", "\n"];
const stringOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(""));
const awkwardName = stringOf(NAME_PIECES);
const awkwardText = stringOf([...NAME_PIECES, ...CONTROLS, " ", "<script>"]);

/** Results whose every string that an article can supply is awkward. One pair is reported in each sentence. */
export const awkwardResults = fc
  .record({
    id: awkwardText,
    metadata: fc.record(
      { title: awkwardText, doi: awkwardText, firstAuthor: awkwardText, journal: awkwardText, retraction: awkwardText },
      { requiredKeys: [] },
    ),
    sentences: fc.array(fc.tuple(awkwardText, awkwardName, awkwardText, awkwardName, awkwardName, awkwardText), {
      minLength: 1,
      maxLength: 4,
    }),
  })
  .map(({ id, metadata, sentences }) => {
    const built = assemble(
      sentences.map(([before, a, between, b, species, after], index) => ({
        kind: "paragraph",
        section: "results",
        pieces: [
          before,
          { name: a, protein: 2 * index },
          between,
          { name: b, protein: 2 * index + 1 },
          { name: species, taxid: 9606 },
          after,
        ],
      })),
    );
    return resultOf(id, { ...metadata }, built, {
      proteins: sentences.flatMap(([, a, , b]) => [a, b]).map((name, index) => protein(name, `P1000${index}`, name)),
      interactions: sentences.map(([figure], index) => ({
        a: 2 * index,
        b: 2 * index + 1,
        status: "reported",
        score: 1 / (index + 1),
        evidence: [evidenceIn(built, index, 2 * index, 2 * index + 1, { figure })],
        experiments: [{ method: CO_IP, type: PHYSICAL, figure, evidence: [0], host: { name: figure, taxid: 9606 } }],
        reasons: [],
      })),
    });
  });
