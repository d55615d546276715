import { existsSync, mkdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import type Sqlite from "better-sqlite3";
import { InputError, messageOf, UsageError } from "../model/errors.ts";
import { creativeCommonsName } from "./licence.ts";
import { APPLICATION_ID, SCHEMA, SCHEMA_VERSION } from "./schema.ts";

export interface Store {
  path: string;
  database: Sqlite.Database;
  /** Prepares each distinct text once. Values go in parameters, which keeps the set of texts small. */
  statement<Row = unknown>(sql: string): Sqlite.Statement<unknown[], Row>;
  /** Runs `write` as one transaction. A fault of the file, such as a full disk, becomes an InputError. */
  transact<T>(write: () => T): T;
  close(): void;
}

const BUSY_TIMEOUT_MS = 30_000;
/** 32 MB. Each checkpoint waits for the disk, and no worker gets its next article meanwhile. */
const CHECKPOINT_PAGES = 8192;
const READ_ONLY_ADVICE =
  "no permission to write there, which SQLite needs even to read; copy the store to your own folder";

/** Opens a store, and with `create` makes it if it is missing. Any other file is refused and left as it is. */
export function openStore(path: string, { create = true }: { create?: boolean } = {}): Store {
  const Database = loadSqlite();
  if (path === "") throw new UsageError("the store's file name is empty");
  if (!create && !existsSync(path)) throw new InputError(path, "no such store; `interlit extract --db` makes one");
  let database: Sqlite.Database | undefined;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error("a folder; a store is one file, such as corpus.db");
    // SQLite takes a file of one byte for an empty one, and would overwrite it.
    if (stats?.size === 1) throw new Error("not an interlit store");
    if (create) mkdirSync(dirname(path), { recursive: true });
    database = new Database(path, { timeout: BUSY_TIMEOUT_MS });
    initialise(database, create);
    return storeOver(database, path);
  } catch (error) {
    database?.close();
    const isReadOnly = (error as { code?: string }).code?.startsWith("SQLITE_READONLY");
    throw new InputError(path, isReadOnly ? READ_ONLY_ADVICE : messageOf(error));
  }
}

export function loadSqlite(): typeof Sqlite {
  try {
    const Database: typeof Sqlite = createRequire(import.meta.url)("better-sqlite3");
    // The compiled addon is loaded only by the first connection.
    new Database(":memory:").close();
    return Database;
  } catch (error) {
    throw new UsageError(
      `a store needs the optional package better-sqlite3, which did not load (${messageOf(error).split("\n")[0]}). ` +
        "Install a C++ compiler and Python, let npm run that package's install script, and install interlit again. " +
        "Everything else works without it.",
    );
  }
}

function initialise(database: Sqlite.Database, create: boolean): void {
  const isEmpty = (): boolean => database.prepare("SELECT 1 FROM sqlite_schema LIMIT 1").get() === undefined;
  const header = (name: string): number => database.pragma(name, { simple: true }) as number;
  if (create && isEmpty() && header("application_id") === 0) {
    // Another process may be making the same store.
    database.transaction(() => isEmpty() && database.exec(SCHEMA)).immediate();
  }
  if (header("application_id") !== APPLICATION_ID) throw new Error("not an interlit store");
  const version = header("user_version");
  if (version !== SCHEMA_VERSION) {
    throw new Error(`the store has schema version ${version}, but this interlit reads version ${SCHEMA_VERSION}`);
  }
  database.function("creative_commons_name", { deterministic: true }, creativeCommonsName);
  if (create) database.pragma("journal_mode = WAL");
  // With a write-ahead log, NORMAL survives a killed process whole; a power cut undoes at most the last articles.
  database.pragma("synchronous = NORMAL");
  database.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
}

function storeOver(database: Sqlite.Database, path: string): Store {
  const statements = new Map<string, Sqlite.Statement>();
  const transaction = database.transaction((write: () => unknown) => write());
  return {
    path,
    database,
    statement<Row>(sql: string): Sqlite.Statement<unknown[], Row> {
      if (!statements.has(sql)) statements.set(sql, database.prepare(sql));
      return statements.get(sql) as Sqlite.Statement<unknown[], Row>;
    },
    transact<T>(write: () => T): T {
      try {
        return transaction.immediate(write) as T;
      } catch (error) {
        if (!(error instanceof Error && error.name === "SqliteError")) throw error;
        throw new InputError(path, `cannot write: ${error.message}. What was stored before is kept.`);
      }
    },
    close: (): void => void database.close(),
  };
}
