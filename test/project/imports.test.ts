import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize, sep } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "../../src/assets/paths.ts";

/** A folder of src may import from itself and from the folders after it. docs/architecture.md gives the same order. */
const ORDER =
  "cli web server batch store evaluate train corpora metrics index.ts pipeline curation write read rank extract normalize recognize lexicon text assets learn model".split(
    " ",
  );

const rankOf = (file) => ORDER.indexOf(file.split(sep)[0]);
const files = readdirSync(packagePath("src"), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
const imports = files.flatMap((file) =>
  [...readFileSync(packagePath(`src/${file}`), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(
    ([, target]) => ({
      file,
      target: normalize(join(dirname(file), target)),
    }),
  ),
);

it("places every folder in the order", () => {
  expect(files.filter((file) => rankOf(file) < 0)).toEqual([]);
});

it("imports one way only", () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(({ file, target }) => rankOf(target) < rankOf(file))).toEqual([]);
});

it("keeps readers and writers ignorant of the stages", () => {
  const isStage = (target) => rankOf(target) >= rankOf("rank") && rankOf(target) <= rankOf("lexicon");
  expect(imports.filter(({ file, target }) => /^(read|write)\b/.test(file) && isStage(target))).toEqual([]);
});
