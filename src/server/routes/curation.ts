import { z } from "zod";
import { ACCEPTED_FORMATS, acceptedResult } from "../../curation/accepted.ts";
import { acceptedPairs, memberKey, type SavedDecisions } from "../../curation/decisions.ts";
import type { Result } from "../../model/result.ts";
import { curatedArticles, loadDecisions, saveDecisions } from "../../store/decisions.ts";
import type { Store } from "../../store/store.ts";
import { lines, singleLine } from "../../write/plain-text.ts";
import { mediaTypesOf, setFormat, streamResults } from "../documents.ts";
import { HttpError } from "../errors.ts";
import { route } from "../route.ts";
import { noQuery, savedDecisions, text } from "../schemas.ts";
import { checkStored, storedResults } from "./articles.ts";

function* acceptedResults(store: Store, ids: readonly string[]): Generator<Result> {
  for (const result of storedResults(store, ids)) {
    yield acceptedResult(result, loadDecisions(store, result.article.id).decisions);
  }
}

/** The text alone: what the models found in it is no gold. */
function* bareResults(store: Store, ids: readonly string[]): Generator<Result> {
  for (const result of storedResults(store, ids)) yield { ...result, interactions: [], mentions: [], species: [] };
}

export const curationRoutes = [
  route({
    method: "GET",
    path: "/api/articles/:id/decisions",
    summary: "The curator's decisions on an article, and their revision",
    query: noQuery,
    handle({ id, store }): SavedDecisions {
      checkStored(store(), id);
      return loadDecisions(store(), id);
    },
  }),
  route({
    method: "PUT",
    path: "/api/articles/:id/decisions",
    summary: "Replaces the decisions on an article, and gives their new revision",
    query: noQuery,
    body: savedDecisions,
    handle({ id, store, body }): { revision: number } {
      checkStored(store(), id);
      const revision = saveDecisions(store(), id, body);
      if (revision === undefined) throw new HttpError(409, "this article's decisions were changed in another window");
      return { revision };
    },
  }),
  route({
    method: "GET",
    path: "/api/accepted",
    summary: "The accepted pairs",
    query: z.strictObject({
      format: z.enum(ACCEPTED_FORMATS).default("mitab27"),
      article: text("only this article's"),
    }),
    produces: mediaTypesOf(ACCEPTED_FORMATS),
    handle({ query: { format, article }, store, reply }): Promise<unknown> {
      if (article !== undefined) checkStored(store(), article);
      const ids = article === undefined ? curatedArticles(store(), "accepted") : [article];
      return streamResults(reply, format, acceptedResults(store(), ids));
    },
  }),
  route({
    method: "GET",
    path: "/api/gold/pairs",
    summary: "The finished articles' accepted pairs, as a BioCreative IPT gold file",
    query: noQuery,
    produces: mediaTypesOf(["bc-ipt"]),
    handle({ store, reply }): string {
      const rows = curatedArticles(store(), "finished").flatMap((id) =>
        acceptedPairs(loadDecisions(store(), id).decisions).map(({ members }) =>
          [singleLine(id), ...members.map(memberKey)].join("\t"),
        ),
      );
      setFormat(reply, "bc-ipt");
      return lines(rows);
    },
  }),
  route({
    method: "GET",
    path: "/api/gold/articles",
    summary: "The finished articles' texts, as a BioC XML collection",
    query: noQuery,
    produces: mediaTypesOf(["bioc-xml"]),
    handle: ({ store, reply }) =>
      streamResults(reply, "bioc-xml", bareResults(store(), curatedArticles(store(), "finished"))),
  }),
];
