import { expect, it } from "vitest";
import { creativeCommonsName } from "../../src/store/licence.ts";

it.each([
  ["http://creativecommons.org/licenses/by/4.0/", "CC BY"],
  ["https://creativecommons.org/licenses/by-nc-nd/3.0/", "CC BY-NC-ND"],
  ["https://creativecommons.org/publicdomain/zero/1.0/", "CC0"],
  ["cc-by-sa", "CC BY-SA"],
  ["Under a Creative Commons Attribution Non-Commercial License.", "CC BY-NC"],
  ["Under the Creative Commons Attribution License. The CC0 waiver applies to the data.", "CC BY"],
  ["NO-CC CODE", null],
  ["Free for non-commercial use; all rights reserved.", null],
  [null, null],
])("names the licence %j as %j", (licence, name) => {
  expect(creativeCommonsName(licence)).toBe(name);
});
