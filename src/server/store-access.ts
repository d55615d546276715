import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { messageOf } from "../model/errors.ts";
import { openStore, type Store } from "../store/store.ts";
import { HttpError } from "./errors.ts";

export interface StoreAccess {
  /** Throws an HttpError with the cause if the store cannot be opened. */
  open(): Store;
  close(): void;
}

function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === "win32" && LOCALAPPDATA) return LOCALAPPDATA;
  return join(homedir(), process.platform === "darwin" ? "Library/Application Support" : ".local/share");
}

function openDefaultStore(): Store {
  const path = join(dataFolder(), "interlit", "workbench.db");
  try {
    // It will hold unpublished manuscripts.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    return openStore(path);
  } catch (error) {
    throw new HttpError(501, messageOf(error));
  }
}

/** A named store opens at once. The default one waits for its first use, so that extraction alone never needs it. */
export function storeAccess(path: string | undefined): StoreAccess {
  let store = path === undefined ? undefined : openStore(path);
  return {
    open(): Store {
      store ??= openDefaultStore();
      return store;
    },
    close: () => store?.close(),
  };
}
