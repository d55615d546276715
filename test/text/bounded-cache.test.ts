import fc from "fast-check";
import { expect, it } from "vitest";
import { boundedCache } from "../../src/text/bounded-cache.ts";

it("never changes a result", () => {
  const cached = boundedCache(4, (text) => text.toUpperCase());
  fc.assert(fc.property(fc.string({ unit: "binary", maxLength: 20 }), (text) => cached(text) === text.toUpperCase()));
});

it("keeps what is asked for often, and forgets the rest", () => {
  const computed = [];
  const cached = boundedCache(6, (text) => computed.push(text));
  for (const rare of "abcdefghija") for (const text of ["common", rare]) cached(text);
  expect(computed).toEqual(["common", ..."abcdefghija"]);
});
