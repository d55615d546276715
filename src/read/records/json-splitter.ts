import { checkElementDepth } from "../limits.ts";
import { RecordBuffer, type Splitter } from "./splitter.ts";

const LIST_KEY = /"(?:documents|PubTator3)"\s*:\s*\[\s*$/;
const LIST_KEY_REACH = 200;

/**
 * Records are the objects in a "documents" list, wherever it stands. A top-level object that has no such list is
 * one record, which covers a bare document, a list of documents and JSON Lines.
 */
export class JsonSplitter implements Splitter {
  header = "";
  private readonly buffer = new RecordBuffer();
  private depth = 0;
  private inString = false;
  private escaped = false;
  /** The depth at which the outermost open object began, and that of the open list of records; -1 if none. */
  private outerDepth = -1;
  private listDepth = -1;
  private outerHasList = false;
  private recent = "";

  push(piece: string): string[] {
    const records: string[] = [];
    let kept = 0;
    const cut = (at: number): string => {
      this.buffer.add(piece.slice(kept, at));
      kept = at;
      return this.buffer.take();
    };
    for (let at = 0; at < piece.length; at++) {
      const character = piece[at];
      if (this.inString) {
        this.inString = this.escaped || character !== '"';
        this.escaped = !this.escaped && character === "\\";
      } else if (character === '"') this.inString = true;
      else if (character === "{" || character === "[") {
        if (character === "{") this.openObject(() => cut(at));
        else if (this.startsList(piece, at)) {
          this.header ||= cut(at);
          this.listDepth = this.depth + 1;
          this.outerHasList = true;
        }
        checkElementDepth(++this.depth);
      } else if ((character === "}" || character === "]") && this.closesRecord()) records.push(cut(at + 1));
    }
    this.buffer.add(piece.slice(kept));
    this.recent = (this.recent + piece.slice(-LIST_KEY_REACH)).slice(-LIST_KEY_REACH);
    return records;
  }

  end(piece: string): { records: string[]; fault?: string } {
    const records = this.push(piece);
    return this.depth === 0 && !this.inString ? { records } : { records, fault: "truncated or malformed JSON" };
  }

  private openObject(dropWhatPrecedes: () => void): void {
    if (this.outerDepth < 0) {
      this.outerDepth = this.depth;
      this.outerHasList = false;
      dropWhatPrecedes();
    } else if (this.depth === this.listDepth) dropWhatPrecedes();
  }

  private startsList(piece: string, at: number): boolean {
    if (this.outerDepth < 0 || this.depth !== this.outerDepth + 1) return false;
    const before = at < LIST_KEY_REACH ? this.recent : "";
    return LIST_KEY.test(before + piece.slice(Math.max(0, at - LIST_KEY_REACH), at + 1));
  }

  private closesRecord(): boolean {
    this.depth--;
    if (this.depth === this.listDepth) return this.listDepth >= 0;
    if (this.depth < this.listDepth) this.listDepth = -1;
    if (this.depth !== this.outerDepth) return false;
    this.outerDepth = -1;
    return !this.outerHasList;
  }
}
