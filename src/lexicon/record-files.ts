/** The builder's input as files: JSON Lines with one record of records.ts on each. */
import { z } from "zod";
import { lineBatches } from "../assets/file-lines.ts";
import { InputError, messageOf } from "../model/errors.ts";
import { type FamilyRecord, NAME_KINDS, type ProteinRecord } from "./records.ts";

const identifier = z.string().regex(/^\S+$/, "must be one word");

const PROTEIN: z.ZodType<ProteinRecord> = z.strictObject({
  accession: identifier,
  taxid: z.int32().positive().optional(),
  entryName: identifier.optional(),
  reviewed: z.boolean().optional(),
  names: z.array(z.strictObject({ text: z.string(), kind: z.enum(NAME_KINDS) })),
  secondaryAccessions: z.array(identifier).optional(),
  geneIds: z.array(z.int().positive()).optional(),
  citations: z.int32().nonnegative().optional(),
  context: z.array(z.string()).optional(),
});

const FAMILY: z.ZodType<FamilyRecord> = z.strictObject({
  name: z.string().min(1),
  synonyms: z.array(z.string()),
  members: z.array(z.string()),
});

export function readProteinRecords(path: string): AsyncGenerator<ProteinRecord> {
  return readRecords(path, PROTEIN);
}

export async function readFamilyRecords(path: string): Promise<FamilyRecord[]> {
  const families: FamilyRecord[] = [];
  for await (const family of readRecords(path, FAMILY)) families.push(family);
  return families;
}

async function* readRecords<T>(path: string, schema: z.ZodType<T>): AsyncGenerator<T> {
  let number = 0;
  for await (const lines of lineBatches(path)) {
    for (const line of lines) {
      number++;
      if (line.trim() === "") continue;
      let record: T;
      try {
        record = schema.parse(JSON.parse(line));
      } catch (error) {
        throw new InputError(path, `line ${number}: ${causeOf(error)}`);
      }
      yield record;
    }
  }
}

function causeOf(error: unknown): string {
  if (!(error instanceof z.ZodError)) return `not JSON (${messageOf(error)})`;
  const [{ path, message }] = error.issues;
  return path.length === 0 ? message : `${path.join(".")}: ${message}`;
}
