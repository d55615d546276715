import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { resultSchemaText, SCHEMA_PATH } from "../../scripts/schema.ts";
import { sampleResult } from "../support/results.ts";

const committed = readFileSync(SCHEMA_PATH, "utf8");
const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(committed));

test("the schema is what the types generate (else run `npm run schema`)", () => {
  expect(JSON.parse(committed)).toEqual(JSON.parse(resultSchemaText()));
});

test("a result validates, and one with an unknown status does not", () => {
  const result = sampleResult();
  expect(validate(result), JSON.stringify(validate.errors)).toBe(true);
  result.interactions[0].status = "certain";
  expect(validate(result)).toBe(false);
});
