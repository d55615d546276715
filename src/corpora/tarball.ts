import { list } from "tar";

/** Every file of a corpus's `.tar.gz`, by its path inside. Corpora are small enough to hold in memory. */
export function readTarball(path: string): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  list({
    file: path,
    sync: true,
    onReadEntry(entry) {
      if (entry.type !== "File") return;
      const chunks: Buffer[] = [];
      entry.on("data", (chunk: Buffer) => chunks.push(Buffer.from(chunk)));
      entry.on("end", () => files.set(entry.path, Buffer.concat(chunks)));
    },
  });
  return files;
}
