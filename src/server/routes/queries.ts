import { z } from "zod";
import { pairKey } from "../../curation/decisions.ts";
import { countArticles, listArticles } from "../../store/articles.ts";
import { loadDecisions, progressOf } from "../../store/decisions.ts";
import type { Filter } from "../../store/filter.ts";
import { findPairs, pairEvidence } from "../../store/pairs.ts";
import type { ArticleList, JudgedEvidence, PairSummary } from "../replies.ts";
import { type Call, route } from "../route.ts";
import { count, filterQuery } from "../schemas.ts";

const MOST_ROWS = 10_000;

/** The store knows a species by its taxid or scientific name; the lexicon also knows "mouse". */
function filterOf<Query extends Filter & { article?: string | string[] }>({
  query,
  lexicon,
}: Call<Query, unknown>): Query {
  const taxid = query.species === undefined ? undefined : lexicon.taxonomy.find(query.species);
  const ids = query.article === undefined ? undefined : [query.article].flat();
  return { ...query, ids, species: taxid === undefined ? query.species : String(taxid) };
}

export const queryRoutes = [
  route({
    method: "GET",
    path: "/api/articles",
    summary: "The stored articles, those most worth curating first",
    query: z.strictObject({
      ...filterQuery,
      limit: count(MOST_ROWS, 100),
      offset: z.coerce.number().int().min(0).default(0),
    }),
    handle(call): ArticleList {
      const [store, filter] = [call.store(), filterOf(call)];
      const articles = listArticles(store, filter).map((article) => ({
        ...article,
        progress: progressOf(store, article.id),
      }));
      return { total: countArticles(store, filter), articles };
    },
  }),
  route({
    method: "GET",
    path: "/api/pairs",
    summary: "Pairs over all stored articles, such as a protein's partners: those in the most articles first",
    query: z.strictObject({
      ...filterQuery,
      limit: count(MOST_ROWS, 100),
    }),
    handle: (call): PairSummary[] => [...findPairs(call.store(), filterOf(call))],
  }),
  route({
    method: "GET",
    path: "/api/evidence",
    summary: "Each article's best sentence for a protein's pairs, best first, with the curator's verdict",
    query: z.strictObject({ ...filterQuery, protein: filterQuery.protein.unwrap(), limit: count(MOST_ROWS, 100) }),
    handle(call): JudgedEvidence[] {
      const store = call.store();
      const found: JudgedEvidence[] = [];
      for (const evidence of pairEvidence(store, filterOf(call))) {
        const key = pairKey({ members: [evidence.a, evidence.b].map((entry) => ({ name: entry.name, entry })) });
        const { pairs } = loadDecisions(store, evidence.article).decisions;
        found.push({ ...evidence, verdict: pairs.find((pair) => pairKey(pair) === key)?.verdict });
        if (found.length === call.query.limit) break;
      }
      return found;
    },
  }),
];
