// Writes schema/result.schema.json from the types in src/model. Run it after changing them: `npm run schema`.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createGenerator } from "ts-json-schema-generator";
import { packagePath } from "../src/assets/paths.ts";

export const SCHEMA_PATH = packagePath("schema/result.schema.json");

export function resultSchemaText(): string {
  const generator = createGenerator({
    path: packagePath("src/model/result.ts"),
    skipTypeCheck: true,
  });
  return `${JSON.stringify(generator.createSchema("Result"), null, 2)}\n`;
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) writeFileSync(SCHEMA_PATH, resultSchemaText());
