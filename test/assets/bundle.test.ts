import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openBundle, writeBundle } from "../../src/assets/bundle.ts";
import { scratchFolder } from "../support/scratch.ts";

it("gives back what was written", () => {
  const path = join(scratchFolder(), "model.bin");
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.uint8Array(), fc.int32Array(), (note, bytes, numbers) => {
      writeBundle(path, "toy/1", { note }, { bytes, numbers });
      const bundle = openBundle(path, "toy/1");
      expect(bundle.info).toEqual({ note });
      expect([...new Uint8Array(bundle.section("bytes"))]).toEqual([...bytes]);
      expect([...new Int32Array(bundle.section("numbers"))]).toEqual([...numbers]);
    }),
    { numRuns: 30 },
  );
});

it.each([
  [
    "another kind of model",
    (bytes) => Buffer.from(bytes.toString("latin1").replace("toy/1", "toy/2"), "latin1"),
    "holds toy/2",
  ],
  ["another program's file", () => "accession\tname\n".repeat(5), "not a file that interlit built"],
  ["a file cut short", (bytes) => bytes.subarray(0, bytes.length - 3), "cut short"],
  ["a damaged header", (bytes) => bytes.fill(0, 14, 20), "damaged"],
  ["a damaged section", (bytes) => bytes.fill(0xff, bytes.length - 12), "damaged"],
])("names the file and the cause for %s", (kind, spoil, cause) => {
  const path = join(scratchFolder(), "model.bin");
  writeBundle(path, "toy/1", kind, { numbers: Int32Array.from({ length: 99 }, (_, index) => index ** 3) });
  writeFileSync(path, spoil(readFileSync(path)));
  expect(() => openBundle(path, "toy/1").section("numbers")).toThrow(new RegExp(`model\\.bin.*${cause}`));
});
