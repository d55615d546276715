import { storedResults } from "../store/articles.ts";
import { markKnown } from "../store/known.ts";
import { openStore } from "../store/store.ts";
import { openWriter } from "../write/index.ts";
import { counted } from "../write/plain-text.ts";
import { formatOf, type OutputFlags, openDestination } from "./destination.ts";
import { warn } from "./messages.ts";
import { whyNoMatch } from "./no-match.ts";
import { type StoreFlags, selectionOf } from "./store-options.ts";

export async function runExport(flags: StoreFlags & OutputFlags): Promise<void> {
  const writer = await openWriter(formatOf(flags));
  const store = openStore(flags.db, { create: false });
  try {
    const destination = openDestination(flags.out, [flags.db, flags.lexicon, ...(flags.known ?? [])]);
    const { filter, known } = await selectionOf(flags);
    const document = writer.createDocument(destination.display);
    const written = { articles: 0, pairs: 0 };
    await destination.write(document.begin());
    for (const stored of storedResults(store, filter)) {
      const result = known ? markKnown(stored, known) : stored;
      if (flags.newOnly) result.interactions = result.interactions.filter((interaction) => !interaction.known);
      if (flags.newOnly && result.interactions.length === 0) continue;
      await destination.write(document.add(writer.render(result)));
      written.articles++;
      written.pairs += result.interactions.length;
    }
    await destination.write(document.end());
    destination.finish();
    if (written.articles === 0) warn(await whyNoMatch(store, flags));
    else if (flags.out !== undefined && flags.out !== "-") {
      warn(
        `${counted(written.pairs, "interaction")} of ${counted(written.articles, "article")} written to ${flags.out}`,
      );
    }
  } finally {
    store.close();
  }
}
