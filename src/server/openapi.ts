import { readFileSync } from "node:fs";
import { z } from "zod";
import { packagePath } from "../assets/paths.ts";
import { packageVersion } from "../assets/version.ts";
import type { Route } from "./route.ts";
import { articleBytes } from "./schemas.ts";

const REFUSALS = {
  400: "A bad parameter or body.",
  401: "The token is missing or wrong.",
  403: "A foreign Host or Origin.",
  404: "No such article.",
  409: "It would overwrite or orphan a curator's decisions.",
  413: "The body is too large.",
  422: "The article cannot be read, or took too long.",
  501: "There is no store, because the SQLite addon did not load or its file cannot be made.",
  503: "The queue is full, or the server is stopping. See Retry-After.",
};

function schemaOf(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io: "input" });
  return rest;
}

function refusalsOf({ method, path, body, extracts, isPublic }: Route): (keyof typeof REFUSALS)[] {
  const applies = {
    400: true,
    401: !isPublic,
    403: true,
    404: path.includes(":id"),
    409: method !== "GET" && path.startsWith("/api/articles"),
    413: body,
    422: extracts,
    501: /^\/api\/(articles|pairs|evidence|accepted|gold)/.test(path),
    503: true,
  };
  return Object.entries(applies).flatMap(([status, does]) => (does ? [Number(status) as keyof typeof REFUSALS] : []));
}

function operationOf(route: Route): object {
  const { path, summary, query, body, produces = ["application/json"], isPublic } = route;
  const { properties = {}, required = [] } = schemaOf(query);
  const pathParameters = path.includes(":id")
    ? [{ name: "id", in: "path", required: true, schema: { type: "string" } }]
    : [];
  const queryParameters = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    description: typeof schema === "object" ? schema.description : undefined,
    schema,
  }));
  const refusal = { "application/json": { schema: { $ref: "#/components/schemas/Error" } } };
  const content =
    body === articleBytes
      ? { "application/octet-stream": {} }
      : body && { "application/json": { schema: schemaOf(body) } };
  return {
    summary,
    parameters: [...pathParameters, ...queryParameters],
    requestBody: content && { required: true, content },
    security: isPublic ? [] : undefined,
    responses: {
      200: { description: summary, content: Object.fromEntries(produces.map((type) => [type, {}])) },
      ...Object.fromEntries(
        refusalsOf(route).map((status) => [status, { description: REFUSALS[status], content: refusal }]),
      ),
    },
  };
}

export function openApiDocument(routes: readonly Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const path = route.path.replace(":id", "{id}");
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(route) };
  }
  const resultSchema = readFileSync(packagePath("schema/result.schema.json"), "utf8");
  const { definitions } = JSON.parse(resultSchema.replaceAll("#/definitions/", "#/components/schemas/"));
  return {
    openapi: "3.1.0",
    info: { title: "interlit", version: packageVersion(), description: "Protein-protein interactions from articles." },
    paths,
    // The empty requirement says that a server on loopback needs no token.
    security: [{}, { token: [] }],
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      schemas: { ...definitions, Error: schemaOf(z.object({ error: z.string() })) },
    },
  };
}
