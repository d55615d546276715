import { describe, expect, it } from "vitest";
import { articleOf, extract, pairIn, symbolOf } from "../support/interlit.ts";

function experimentsOf(name, ...passages) {
  const result = extract(articleOf(...passages), { threshold: 0, species: "human" });
  return pairIn(result, name).experiments.map((experiment) => ({
    ...experiment,
    method: experiment.method.id,
    type: experiment.type.id,
    roles: ["bait", "prey", "enzyme", "substrate"]
      .filter((role) => role in experiment)
      .map((role) => `${role} ${symbolOf(result, experiment[role])}`),
  }));
}

const UNSPECIFIED = "MI:0686";

describe("an experiment's method", () => {
  it.each([
    ["in a yeast two-hybrid assay", "MI:0018", "MI:0915"],
    ["by co-immunoprecipitation", "MI:0019", "MI:0915"],
    ["in a GST pull-down", "MI:0096", "MI:0915"],
    ["by FRET", "MI:0055", "MI:0915"],
    ["by surface plasmon resonance", "MI:0107", "MI:0407"],
    ["in the crystal structure", "MI:0114", "MI:0407"],
    ["in these cells", UNSPECIFIED, "MI:0915"],
    ["in iPS cells", UNSPECIFIED, "MI:0915"],
  ])("is read from: %s", (phrase, method, type) => {
    expect(experimentsOf("KEAP1+NFE2L2", `We found that KEAP1 binds NFE2L2 ${phrase}.`)).toMatchObject([
      { method, type },
    ]);
  });

  it("comes from the sentence that sets the experiment up", () => {
    const text = "We ran pull-down assays with purified proteins. KEAP1 bound NFE2L2 (Fig. 1B).";
    expect(experimentsOf("KEAP1+NFE2L2", text)).toMatchObject([
      { method: "MI:0096", figure: "Figure 1B", methodSentence: { start: 0 } },
    ]);
  });

  it.each([
    ["is about other proteins", "A two-hybrid screen with KEAP1 found CUL3."],
    ["names chromatin immunoprecipitation", "We began with chromatin immunoprecipitation."],
  ])("does not come from a neighbour that %s", (_, neighbour) => {
    expect(experimentsOf("KEAP1+NFE2L2", `${neighbour} KEAP1 binds NFE2L2.`)).toMatchObject([{ method: UNSPECIFIED }]);
  });

  it("comes from the panel that the statement cites", () => {
    const text = "Binding of the adaptor. (A) Western blot of lysates. (B) Isothermal titration calorimetry.";
    const caption = { kind: "figure-caption", label: "Figure 3", text };
    expect(experimentsOf("KEAP1+NFE2L2", "KEAP1 bound NFE2L2 (Fig. 3B).", caption)).toMatchObject([
      { method: "MI:0065", figure: "Figure 3B" },
    ]);
  });
});

describe("a pair's experiments", () => {
  it("are one for each method and panel", () => {
    const experiments = experimentsOf(
      "KEAP1+NFE2L2",
      "KEAP1 co-immunoprecipitated with NFE2L2 (Fig. 1A).",
      "KEAP1 also co-immunoprecipitated with NFE2L2 after stress (Fig. 1).",
      "NFE2L2 bound KEAP1 in a two-hybrid assay (Fig. 2C).",
    );
    expect(experiments.map(({ figure, evidence }) => [figure, evidence.length]).sort()).toEqual([
      ["Figure 1A", 2],
      ["Figure 2C", 1],
    ]);
  });

  it("keep bait, prey and host", () => {
    expect(experimentsOf("FEN1+PCNA", "GST-PCNA pulled down FEN1 from HeLa lysates.")).toMatchObject([
      { roles: ["bait PCNA", "prey FEN1"], host: { name: "HeLa", taxid: 9606 } },
    ]);
  });

  it("keep enzyme and substrate, also in the passive", () => {
    expect(experimentsOf("CDC25C+PLK1", "In a kinase assay, CDC25C was phosphorylated by PLK1.")).toMatchObject([
      { type: "MI:0414", roles: ["enzyme PLK1", "substrate CDC25C"] },
    ]);
  });
});
