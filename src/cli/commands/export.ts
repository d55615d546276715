import type { Command } from "commander";
import { openWriter } from "../../write/index.ts";
import { formatOf, type OutputFlags, openDestination } from "../destination.ts";
import { addOutputOptions } from "../options.ts";
import { addStoreOptions, type StoreFlags, selectionOf } from "../store-options.ts";

export function register(program: Command): void {
  const command = program.command("export").description("write a store's results in any format");
  addStoreOptions(addOutputOptions(command))
    .optionsGroup("Pairs:")
    .option("--protein <name>", "one of the two is this protein: an accession, gene symbol or name")
    .option("--partner <name>", "and the other is this one")
    .action(exportResults);
}

async function exportResults(flags: StoreFlags & OutputFlags): Promise<void> {
  const { openStore } = await import("../../store/store.ts");
  const { storedResults } = await import("../../store/articles.ts");
  const { markKnown } = await import("../../store/known.ts");
  const writer = await openWriter(formatOf(flags));
  const store = openStore(flags.db, { create: false });
  try {
    const destination = openDestination(flags.out, [flags.db, flags.lexicon, ...(flags.known ?? [])]);
    const { filter, known } = await selectionOf(flags);
    const document = writer.createDocument(destination.display);
    await destination.write(document.begin());
    for (const stored of storedResults(store, filter)) {
      const result = known ? markKnown(stored, known) : stored;
      if (flags.newOnly) result.interactions = result.interactions.filter((interaction) => !interaction.known);
      if (flags.newOnly && result.interactions.length === 0) continue;
      await destination.write(document.add(writer.render(result)));
    }
    await destination.write(document.end());
    destination.finish();
  } finally {
    store.close();
  }
}
