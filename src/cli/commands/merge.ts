import type { Command } from "commander";
import { counted } from "../../write/plain-text.ts";
import { isSameFile } from "../destination.ts";
import { warn } from "../messages.ts";

export function register(program: Command): void {
  program
    .command("merge")
    .description("join stores, such as those of shards, into one")
    .argument("<store...>", "the stores to copy from; they are not changed")
    .requiredOption("--db <file>", "the store to add to, which is made if it is missing")
    .action(merge);
}

async function merge(paths: string[], { db }: { db: string }): Promise<void> {
  const { openStore } = await import("../../store/store.ts");
  const { mergeStore } = await import("../../store/merge.ts");
  const { countArticles } = await import("../../store/articles.ts");
  // A wrong name stops the command before anything is written.
  for (const path of paths) openStore(path, { create: false }).close();
  const target = openStore(db);
  try {
    for (const path of paths.filter((path) => !isSameFile(path, db))) {
      const source = openStore(path, { create: false });
      const { added, replaced, kept } = mergeStore(target, source);
      source.close();
      warn(`${path}: ${counted(added, "article")} added, ${replaced} replaced, ${kept} already there`);
    }
    warn(`${db} holds ${counted(countArticles(target), "article")}`);
  } finally {
    target.close();
  }
}
