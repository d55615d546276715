import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { SCRATCH } from "./timing.ts";

export interface Sample {
  folder: string;
  files: string[];
}

export const xmlFilesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => /\.n?xml$/.test(name))
    .sort()
    .map((name) => resolve(folder, name));

/** A folder of its own with `count` of the pool's JATS files, evenly spaced; by default all. */
export function sampleOf(pool: string, count = Number.POSITIVE_INFINITY): Sample {
  const all = xmlFilesIn(pool);
  if (all.length === 0) throw new Error(`${pool} holds no XML file`);
  const size = Math.min(count, all.length);
  const folder = join(SCRATCH, `sample-${size}`);
  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < size; index++) {
    const file = all[Math.floor((index * all.length) / size)];
    copyFileSync(file, join(folder, basename(file)));
  }
  return { folder, files: xmlFilesIn(folder) };
}

const FIRST_MADE_UP_PMID = 90_000_000;

/** A folder of `count` articles, made by repeating the sample under new PMIDs so that none is taken for a repeat. */
export function multiplied({ files }: Sample, count: number): string {
  const folder = join(SCRATCH, `multiplied-${count}`);
  mkdirSync(folder);
  for (let index = 0; index < count; index++) {
    const id = `<article-id pub-id-type="pmid">${FIRST_MADE_UP_PMID + index}</article-id>`;
    const xml = readFileSync(files[index % files.length], "latin1")
      .replace(/<article-id pub-id-type="pmid">[^<]*<\/article-id>/, "")
      .replace(/<article-meta[^>]*>/, `$&${id}`);
    writeFileSync(join(folder, `${index}.xml`), xml, "latin1");
  }
  return folder;
}

export function smallestFirst(files: readonly string[]): string[] {
  const sized = files.map((path) => ({ path, size: statSync(path).size }));
  return sized.sort((left, right) => left.size - right.size).map(({ path }) => path);
}
