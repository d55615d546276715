/** The inputs that failed when they were last tried. */
import { join, resolve, sep } from "node:path";
import type { Store } from "./store.ts";

export interface Failure {
  source: string;
  reason: string;
}

const INSERT = "INSERT OR REPLACE INTO failures VALUES (:location, :reason, :source, :shard)";

export function recordFailure(store: Store, { source, reason }: Failure, shard?: string): void {
  store.statement(INSERT).run({ location: resolve(source), reason, source, shard });
}

/** Forgets the failures of an input and of all that it holds, before it is tried again. Other shards' failures stay. */
export function clearFailures(store: Store, input: string, shard?: string): void {
  const location = resolve(input === "-" ? "stdin" : input);
  const forget = store.statement(
    "DELETE FROM failures WHERE location BETWEEN :first AND :last AND (:shard IS NULL OR shard = :shard)",
  );
  forget.run({ first: location, last: location, shard });
  for (const prefix of [join(location, sep), `${location}:`]) {
    forget.run({ first: prefix, last: `${prefix}\u{10ffff}`, shard });
  }
}

export function listFailures(store: Store): Failure[] {
  return store.statement<Failure>("SELECT source, reason FROM failures ORDER BY location, reason").all();
}

export function copyFailures(target: Store, source: Store): void {
  for (const row of source.statement("SELECT * FROM failures").iterate()) target.statement(INSERT).run(row);
}
