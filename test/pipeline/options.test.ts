import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { UsageError } from "../../src/index.ts";
import { checkOptions } from "../../src/pipeline/options.ts";
import { extract, reportedPairs } from "../support/interlit.ts";

describe("checking options", () => {
  it("types the strings of a command line or query", () => {
    const given = { threshold: "0.5", minSupport: "2", selfInteractions: "false", species: undefined };
    expect(checkOptions(given)).toEqual({ threshold: 0.5, minSupport: 2, selfInteractions: false });
  });

  it.each([
    [{ treshold: 0.5 }, 'unknown option "treshold"'],
    [{ threshold: 2 }, "threshold must be a number from 0 to 1"],
    [{ threshold: "" }, "threshold must be a number from 0 to 1"],
    [{ preset: "s99" }, "preset must be one of default, s01"],
    [{ minSupport: 1.5 }, "minSupport must be a whole number"],
  ])("names what is wrong with %o", (options, message) => {
    expect(() => checkOptions(options)).toThrow(message);
  });

  it("accepts exactly the thresholds from 0 to 1", () => {
    fc.assert(
      fc.property(fc.double({ min: -2, max: 2, noNaN: true }), (threshold) => {
        const check = () => checkOptions({ threshold });
        if (threshold >= 0 && threshold <= 1) expect(check().threshold).toBeCloseTo(threshold, 12);
        else expect(check).toThrow(UsageError);
      }),
    );
  });
});

describe("options in effect", () => {
  const text = "We found that Grb2 binds Sos1 in a pull-down assay.";

  it("fixes the organism, and records that", () => {
    const { proteins, provenance } = extract(text, { species: "Mus musculus" });
    expect(proteins.map(({ entry }) => entry.accession)).toEqual(["Q60631", "Q62245"]);
    expect(provenance.options).toEqual({ species: "Mus musculus" });
  });

  it("refuses an unknown organism", () => {
    expect(() => extract(text, { species: "Nonesuchia" })).toThrow('unknown species "Nonesuchia"');
  });

  it.each([{ threshold: 1 }, { minSupport: 2 }])("keeps a pair that misses %o as weak", (options) => {
    const { interactions, otherInteractions } = extract(text, options);
    expect(interactions).toEqual([]);
    expect(otherInteractions.map(({ status }) => status)).toEqual(["weak"]);
  });

  it("leaves self-interactions out on request", () => {
    expect(reportedPairs(extract("We show that human STING1 forms a homodimer.", { selfInteractions: false }))).toEqual(
      [],
    );
  });
});
