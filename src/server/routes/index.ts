import { once } from "../../assets/resource-table.ts";
import { packageVersion } from "../../assets/version.ts";
import { openApiDocument } from "../openapi.ts";
import { type Route, route } from "../route.ts";
import { noQuery } from "../schemas.ts";
import { articleRoutes } from "./articles.ts";
import { curationRoutes } from "./curation.ts";
import { extractRoutes } from "./extract.ts";
import { lookUpRoutes } from "./look-up.ts";
import { queryRoutes } from "./queries.ts";

const description = once(() => openApiDocument(ROUTES));

export const ROUTES: Route[] = [
  ...extractRoutes,
  ...lookUpRoutes,
  ...articleRoutes,
  ...queryRoutes,
  ...curationRoutes,
  route({
    method: "GET",
    path: "/api/health",
    summary: "Whether the service is up, and how many extractions it has in hand",
    query: noQuery,
    isPublic: true,
    handle: ({ queued }) => ({ status: "ok", version: packageVersion(), queued: queued() }),
  }),
  route({
    method: "GET",
    path: "/api/openapi.json",
    summary: "This document",
    query: noQuery,
    isPublic: true,
    handle: description,
  }),
];
