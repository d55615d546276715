/** Fetches the current releases of UniProtKB, NCBI Taxonomy and Cellosaurus. */
import { createWriteStream, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { packageVersion } from "../assets/version.ts";
import { InputError, messageOf } from "../model/errors.ts";
import { RELEASE_FILE } from "./sources/uniprot.ts";
import { TSV_FIELDS } from "./sources/uniprot-tsv.ts";
import type { UserSources } from "./user-lexicon.ts";

export interface DownloadAddresses {
  /** The folder of `uniprot_sprot.dat.gz`. */
  uniprotUrl: string;
  uniprotApiUrl: string;
  taxdumpUrl: string;
  cellosaurusUrl: string;
}

const SWISS_PROT_FILE = "uniprot_sprot.dat.gz";
const ATTEMPTS = 3;
const FIRST_WAIT_SECONDS = 1;
const MAX_WAIT_SECONDS = 60;
const TOO_MANY_REQUESTS = 429;
const SERVER_ERROR = 500;

/** Saves the files in `folder`. TrEMBL is too large to fetch whole, so the API is asked for each of `tremblTaxids`. */
export async function downloadSources(
  folder: string,
  addresses: DownloadAddresses,
  tremblTaxids: readonly number[],
  progress: (message: string) => void,
): Promise<Pick<UserSources, "uniprot" | "taxdump" | "cellosaurus">> {
  async function get(url: string, name: string): Promise<string> {
    progress(`downloading ${url}`);
    await save(url, join(folder, name));
    return join(folder, name);
  }
  await get(within(addresses.uniprotUrl, RELEASE_FILE), RELEASE_FILE);
  const taxdump = await get(addresses.taxdumpUrl, "taxdump.tar.gz");
  const cellosaurus = await get(addresses.cellosaurusUrl, "cellosaurus.txt");
  const uniprot = [await get(within(addresses.uniprotUrl, SWISS_PROT_FILE), SWISS_PROT_FILE)];
  for (const taxid of tremblTaxids) {
    const query = new URLSearchParams({
      query: `(taxonomy_id:${taxid}) AND (reviewed:false)`,
      format: "tsv",
      fields: TSV_FIELDS,
    });
    uniprot.push(
      await get(within(addresses.uniprotApiUrl, `uniprotkb/stream?${query}`), `uniprot_trembl_${taxid}.tsv`),
    );
  }
  return { uniprot, taxdump, cellosaurus };
}

function within(base: string, path: string): string {
  return `${base.replace(/\/$/, "")}/${path}`;
}

/** The file appears only when whole. A broken connection or a busy server is tried again. */
async function save(url: string, path: string): Promise<void> {
  const partial = `${path}.partial`;
  for (let attempt = 1; ; attempt++) {
    let response: Response | undefined;
    try {
      response = await fetch(url, { headers: { "user-agent": `interlit/${packageVersion()}` } });
      if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
      // Opened at once: a stream opens its file later, perhaps after a failure has been cleaned up.
      await pipeline(response.body, createWriteStream(partial, { fd: openSync(partial, "w") }));
      return renameSync(partial, path);
    } catch (error) {
      rmSync(partial, { force: true });
      if (response?.bodyUsed === false) await response.body?.cancel();
      const refused =
        response && !response.ok && response.status < SERVER_ERROR && response.status !== TOO_MANY_REQUESTS;
      if (refused || attempt === ATTEMPTS) throw new InputError(url, messageOf((error as Error).cause ?? error));
      const seconds = Number(response?.headers.get("retry-after") ?? Number.NaN);
      await sleep(1000 * Math.min(seconds >= 0 ? seconds : FIRST_WAIT_SECONDS * 2 ** attempt, MAX_WAIT_SECONDS));
    }
  }
}
