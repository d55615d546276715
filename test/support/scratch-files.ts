import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** A folder that lasts as long as the test file. `file` writes into it and returns the path. */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), "interlit-test-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  let count = 0;
  function file(content: string | Uint8Array, name = `file-${++count}.txt`) {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  }
  return { folder, file };
}
