import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SPECIES_STRATEGIES } from "../../src/model/options.ts";
import { loadNormalizer, normalize } from "../../src/normalize/normalize.ts";
import { ground, identities, lexicon, recognized, sharedNormalizer } from "./marked-text.ts";

describe("a name's entry", () => {
  it.each([
    ["Human {GSK-3β} binds {β-catenin}.", ["GSK3B_HUMAN", "CTNB1_HUMAN"]],
    ["Human {Stat 3} binds {Bcl‑2}.", ["STAT3_HUMAN", "BCL2_HUMAN"]],
    ["Human {integrin-linked kinase} ({IK}) is large. {IK} binds {paxillin}.", ["ILK_HUMAN", "PAXI_HUMAN"]],
    ["Human {survivin} ({BIRC5}) binds {INCENP}.", ["BIRC5_HUMAN", "INCE_HUMAN"]],
    ["We used {MDM2_MOUSE}.", ["MDM2_MOUSE"]],
  ])("%s", (text, expected) => {
    expect(identities(text)).toEqual(expected);
  });

  it("follows the article's definition of an ambiguous abbreviation", () => {
    expect(identities("The human {androgen receptor} ({AR}) binds. {AR} is nuclear.")).toEqual(["ANDR_HUMAN"]);
    expect(identities("Human {amphiregulin} ({AR}) binds. {AR} is secreted.")).toEqual(["AREG_HUMAN"]);
  });

  it("is none where the definition contradicts every entry", () => {
    expect(identities("The major capsid protein ({MCP}) is large. {MCP} is abundant.")).not.toContain("MCP_HUMAN");
  });

  it("is none for a domain or a tag that shares a protein's name", () => {
    expect(identities("The {CH1} domain of human {p300} was purified.")).toEqual(["EP300_HUMAN"]);
    expect(identities("{Myc}-tagged human {p300} was purified.")).toEqual(["EP300_HUMAN"]);
  });

  it("is unknown, but the name is kept, for a newly named protein", () => {
    const text = `We call it {Frobozzin} ({Frz}). ${"{Frz} was purified. ".repeat(6)}`;
    expect(ground(text).proteins).toMatchObject([{ name: "Frz", kind: "unknown" }]);
  });

  it("is not sought for a doubted name that a full text uses once", () => {
    const found = recognized(`${"Human {MDM2} binds. ".repeat(100)}So does {PCNA}.`);
    const names = found.names.map((name, at) => ({ ...name, confidence: at < 100 ? 1 : 0.4 }));
    const { proteins } = normalize({ ...found, names }, sharedNormalizer(), { strategy: "learnt", threshold: 0 });
    expect(proteins.map(({ name }) => name)).toEqual(["MDM2"]);
  });

  it("comes with scored runners-up, best first", () => {
    const [{ confidence, runnersUp }] = ground("Human {p23} was purified.").proteins;
    const scores = [confidence, ...runnersUp.map(({ score }) => score)];
    expect(scores.length).toBeGreaterThan(1);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  });

  it("becomes a runner-up below the threshold", () => {
    expect(ground("Human {MDM2} binds.", { threshold: 1 }).proteins).toMatchObject([
      { kind: "unknown", runnersUp: [{ accession: "Q00987" }] },
    ]);
  });

  it("is one of the listed accessions, if they are given", () => {
    expect(identities("Human {p62} binds.", { restrictTo: new Set(["P37198"]) })).toEqual(["NUP62_HUMAN"]);
  });
});

describe("families and complexes", () => {
  it.each(["Ras", "NF-κB", "HDACs", "Mcm2-7", "ESCRT-III"])("%s gets no accession", (name) => {
    expect(identities(`In human cells, {${name}} binds.`)).toEqual([`${name} (family)`]);
  });

  it("stand for the one member that the article names", () => {
    expect(identities("Human {Dvl2} was cloned. {Dvl} binds {AXIN1}.")).toEqual(["DVL2_HUMAN", "AXIN1_HUMAN"]);
  });

  it("stay families where it names several", () => {
    expect(identities("Human {HDAC1} and {HDAC2} were cloned. {HDAC} binds.")).toContain("HDAC (family)");
  });

  it("are proteins in a species that has one member", () => {
    expect(identities("In Drosophila, {Notch} binds.")).toEqual(["NOTCH_DROME"]);
  });
});

describe("the learnt choice of species", () => {
  it.each([
    ["is human where none is named", "{Atg5} binds {Atg12}.", ["ATG5_HUMAN", "ATG12_HUMAN"]],
    ["follows a cell line", "In MEFs, {Traf6} binds {Tab2}.", ["TRAF6_MOUSE", "TAB2_MOUSE"]],
    ["follows a short plural", "In rats, {Grb2} binds {Shc1}.", ["GRB2_RAT", "SHC1_RAT"]],
    ["ignores host cells", "In CHO cells, {CDK2} binds {CCNA2}.", ["CDK2_HUMAN", "CCNA2_HUMAN"]],
    ["ignores an assay", "In a yeast two-hybrid screen, {MSH2} bound {EXO1}.", ["MSH2_HUMAN", "EXO1_HUMAN"]],
    ["ignores an antibody", "A mouse antibody showed that {EZH2} binds {EED}.", ["EZH2_HUMAN", "EED_HUMAN"]],
    ["follows the names' style", "{Ste11p} binds {Ste5p}.", ["STE11_YEAST", "STE5_YEAST"]],
    ["is each name's own", "Human {BRCA2} binds mouse {Rad51}.", ["BRCA2_HUMAN", "RAD51_MOUSE"]],
    ["gives a strain's entry", "{FtsZ} binds {ZipA} in E. coli.", ["FTSZ_ECOLI", "ZIPA_ECOLI"]],
    ["tells a virus from its host", "HIV-1 {Vif} binds {APOBEC3G}.", ["VIF_HV1H2", "ABC3G_HUMAN"]],
    ["knows a virus by its protein", "{LMP1} binds {TRAF2}.", ["LMP1_EBVB9", "TRAF2_HUMAN"]],
  ])("%s", (_, text, expected) => {
    expect(identities(text)).toEqual(expected);
  });

  const results = "In HeLa cells, {Rab21} bound {APPL1}. ".repeat(15);

  it("is that of the cDNA, for that protein alone", () => {
    const methods = "Mouse {Rab21} cDNA was cloned into a vector.";
    expect(identities({ results, methods })).toEqual(["RAB21_MOUSE", "DP13A_HUMAN"]);
  });

  it("is not moved by an aside, which is a protein of its own", () => {
    const discussion = "Mouse {Rab21} is similar.";
    expect(identities({ results, discussion })).toEqual(["RAB21_HUMAN", "DP13A_HUMAN", "RAB21_MOUSE"]);
  });

  it.each(SPECIES_STRATEGIES)("gives way to a fixed species under %s", (strategy) => {
    expect(identities("Human {MDM2} binds {p53}.", { strategy, taxid: 10090 })).toEqual(["MDM2_MOUSE", "P53_MOUSE"]);
  });
});

describe("the paper's choices of species", () => {
  const article = {
    abstract: "We studied rats.",
    results: "Mice, mice and more mice were bred. In humans, {GRB2} is found.",
  };

  it.each([
    ["nearest", "GRB2_HUMAN"],
    ["article-frequency", "GRB2_MOUSE"],
    ["abstract-frequency", "GRB2_RAT"],
  ] as const)("%s gives %s", (strategy, expected) => {
    expect(identities(article, { strategy })).toEqual([expected]);
  });

  it("first does not look at the text", () => {
    expect(identities(article, { strategy: "first" })).toEqual(
      identities("{GRB2} in chickens.", { strategy: "first" }),
    );
  });
});

describe("any text", () => {
  const word = fc.constantFrom(
    ..."{p53} {Rad51} {Ras} {SMAD2/3} {Cdc28p} {GST-Tat} {hRad51} {Frz7} ({AR}) mouse human yeast HIV-1 cDNA and 2 binds .".split(
      " ",
    ),
  );
  const text = fc.array(word, { minLength: 1, maxLength: 25 }).map((words) => words.join(" "));
  const strategy = fc.constantFrom(...SPECIES_STRATEGIES);

  it("gives the same result whatever was processed before", () => {
    fc.assert(
      fc.property(text, text, strategy, (earlier, later, strategy) => {
        const fresh = ground(later, { strategy }, loadNormalizer(lexicon));
        ground(earlier);
        expect(ground(later, { strategy })).toEqual(fresh);
      }),
      { numRuns: 40 },
    );
  });

  it("gives ordered, disjoint mentions, and each accession to one protein", () => {
    fc.assert(
      fc.property(text, strategy, (marked, strategy) => {
        const { mentions, proteins } = ground(marked, { strategy });
        const edges = mentions.flatMap(({ start, end }) => [start, end]);
        const accessions = proteins.flatMap(({ entry }) => entry?.accession ?? []);
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
        expect(new Set(mentions.map(({ protein }) => protein)).size).toBe(proteins.length);
        expect(new Set(accessions).size).toBe(accessions.length);
        expect(proteins.every(({ confidence }) => confidence >= 0 && confidence <= 1)).toBe(true);
      }),
    );
  });
});
