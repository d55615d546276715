import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { messageOf } from "../model/errors.ts";
import { loadSqlite, openStore, type Store } from "../store/store.ts";
import { HttpError } from "./errors.ts";

export interface StoreAccess {
  /** Throws an HttpError with the cause if the store cannot be opened. */
  open(): Store;
  /** For the user: where decisions go, or why they cannot be kept. It makes no file. */
  describe(): string;
  close(): void;
}

function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === "win32" && LOCALAPPDATA) return LOCALAPPDATA;
  return join(homedir(), process.platform === "darwin" ? "Library/Application Support" : ".local/share");
}

const defaultPath = (): string => join(dataFolder(), "interlit", "workbench.db");

function openDurably(path: string): Store {
  const store = openStore(path);
  // A batch can do its last articles again after a power cut, but nobody can redo a curator's work.
  store.database.pragma("synchronous = FULL");
  return store;
}

function openDefaultStore(): Store {
  try {
    // It will hold unpublished manuscripts.
    mkdirSync(dirname(defaultPath()), { recursive: true, mode: 0o700 });
    return openDurably(defaultPath());
  } catch (error) {
    throw new HttpError(501, messageOf(error));
  }
}

/** A named store opens at once. The default one waits for its first use, so that extraction alone never needs it. */
export function storeAccess(path: string | undefined): StoreAccess {
  let store = path === undefined ? undefined : openDurably(path);
  return {
    open(): Store {
      store ??= openDefaultStore();
      return store;
    },
    describe(): string {
      try {
        loadSqlite();
        return `the workbench keeps its articles and decisions in ${path ?? defaultPath()}`;
      } catch (error) {
        return `extraction works, but decisions, the article queue and the network are off: ${messageOf(error)}`;
      }
    },
    close: () => store?.close(),
  };
}
