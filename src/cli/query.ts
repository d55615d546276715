import { UsageError } from "../model/errors.ts";
import { listArticles } from "../store/articles.ts";
import { listFailures } from "../store/failures.ts";
import { findPairs, type PairSummary, pairEvidence } from "../store/pairs.ts";
import { openStore, type Store } from "../store/store.ts";
import { type Destination, formatOf, type OutputFlags, openDestination } from "./destination.ts";
import { LISTING_FORMATS, type Listing, type ListingFormat, listingText } from "./listing.ts";
import { warn } from "./messages.ts";
import { whyNoMatch } from "./no-match.ts";
import { ARTICLE_LISTING, EVIDENCE_LISTING, FAILURE_LISTING, PAIR_LISTING, withNovelty } from "./query-listings.ts";
import { type StoreFlags, selectionOf } from "./store-options.ts";

export interface QueryFlags extends StoreFlags, OutputFlags {
  limit?: number;
  articles?: boolean;
  failures?: boolean;
}

type Show = <Row>(listing: Listing<Row>, rows: Iterable<Row>) => Promise<void>;

const TABLE_ROWS = 50;
const WRITE_CHARACTERS = 1 << 16;

export async function runQuery(flags: QueryFlags): Promise<void> {
  const format = LISTING_FORMATS.find((name) => name === formatOf(flags));
  if (!format) return exportAnswer(flags);
  if (flags.known && (flags.articles || flags.failures)) throw new UsageError("--known applies only to lists of pairs");
  const limit = (flags.limit ?? (format === "table" ? TABLE_ROWS : 0)) || Number.POSITIVE_INFINITY;
  const store = openStore(flags.db, { create: false });
  try {
    const destination = openDestination(flags.out, [flags.db, flags.lexicon, ...(flags.known ?? [])]);
    await answer(store, flags, limit, async (listing, rows) => {
      const { count, hasMore } = await write(destination, listing, rows, format, limit);
      if (count === 0) warn(flags.failures ? "no input has failed" : await whyNoMatch(store, flags));
      else if (hasMore && flags.limit === undefined) warn(`these are the first ${limit}; --limit 0 lists all`);
    });
    destination.finish();
  } finally {
    store.close();
  }
}

async function exportAnswer(flags: QueryFlags): Promise<void> {
  const listOnly = (["limit", "articles", "failures"] as const).find((name) => flags[name] !== undefined);
  if (listOnly) throw new UsageError(`--${listOnly} needs one of the formats ${LISTING_FORMATS.join(", ")}`);
  await (await import("./export.ts")).runExport(flags);
}

async function answer(store: Store, flags: QueryFlags, limit: number, show: Show): Promise<void> {
  if (flags.failures) return show(FAILURE_LISTING, listFailures(store));
  const { filter, known } = await selectionOf(flags);
  if (flags.articles) {
    return show(
      ARTICLE_LISTING,
      listArticles(store, { ...filter, limit: Number.isFinite(limit) ? limit + 1 : undefined }),
    );
  }

  function showPairs<Row extends Pick<PairSummary, "a" | "b">>(
    listing: Listing<Row>,
    rows: Iterable<Row>,
  ): Promise<void> {
    function* marked(): Generator<Row & { known?: boolean }> {
      for (const row of rows) {
        const isKnown = known?.has(row.a.accession, row.b.accession);
        if (!(flags.newOnly && isKnown)) yield { ...row, known: isKnown };
      }
    }
    return known ? show(withNovelty(listing), marked()) : show(listing, rows);
  }

  if (filter.partner !== undefined) return showPairs(EVIDENCE_LISTING, pairEvidence(store, filter));
  return showPairs(PAIR_LISTING, findPairs(store, { ...filter, limit: undefined }));
}

async function write<Row>(
  destination: Destination,
  listing: Listing<Row>,
  rows: Iterable<Row>,
  format: ListingFormat,
  limit: number,
): Promise<{ count: number; hasMore: boolean }> {
  const seen = { count: 0, hasMore: false };
  function* limited(): Generator<Row> {
    for (const row of rows) {
      seen.hasMore = seen.count >= limit;
      if (seen.hasMore) return;
      seen.count++;
      yield row;
    }
  }
  let pending = "";
  for (const text of listingText(listing, limited(), format)) {
    pending += text;
    if (pending.length < WRITE_CHARACTERS) continue;
    await destination.write(pending);
    pending = "";
  }
  await destination.write(pending);
  return seen;
}
