import { RecordBuffer, type Splitter } from "./splitter.ts";

const TITLE_LINE = /[\r\n](?=[^\r\n|\t]{1,300}\|t\|)/g;
const MAX_LOOKAHEAD = 304;

/** A record runs from one title line to the next, whether or not a blank line parts them. */
export class PubtatorSplitter implements Splitter {
  readonly header = "";
  private readonly buffer = new RecordBuffer();
  private unscanned = "";

  push(piece: string): string[] {
    const text = this.unscanned + piece;
    return this.scan(text, Math.max(0, text.length - MAX_LOOKAHEAD));
  }

  end(piece: string): { records: string[] } {
    const records = this.scan(this.unscanned + piece, this.unscanned.length + piece.length);
    const last = this.buffer.take();
    return { records: last.trim() === "" ? records : [...records, last] };
  }

  private scan(text: string, limit: number): string[] {
    const records: string[] = [];
    let kept = 0;
    for (const { index } of text.matchAll(TITLE_LINE)) {
      if (index >= limit) break;
      this.buffer.add(text.slice(kept, index));
      kept = index;
      records.push(this.buffer.take());
    }
    this.buffer.add(text.slice(kept, limit));
    this.unscanned = text.slice(limit);
    return records.filter((record) => record.trim() !== "");
  }
}
