import { rootElementOf } from "../markup/prolog.ts";
import { RecordBuffer, type Splitter } from "./splitter.ts";

/** No token is longer, so one that a piece's end cuts in two lies within this many characters of it. */
const MAX_TOKEN_LENGTH = 64;
const TERMINATORS: Record<string, string | undefined> = { "<!--": "-->", "<![CDATA[": "]]>" };

/** Records are the elements of given names. One that is never closed ends at the next, and so fails alone. */
export class XmlSplitter implements Splitter {
  header = "";
  private readonly token: RegExp;
  private readonly buffer = new RecordBuffer();
  private place: "before" | "inside" | "between" = "before";
  private unscanned = "";
  /** What ends the comment or CDATA section that is open. */
  private terminator: string | undefined;

  constructor(names: readonly string[]) {
    const name = `(?:${names.join("|")})`;
    this.token = new RegExp(`<(?:!--|!\\[CDATA\\[|${name}[\\s>]|/${name}\\s{0,16}>)`, "g");
  }

  push(piece: string): string[] {
    const text = this.unscanned + piece;
    return this.scan(text, Math.max(0, text.length - MAX_TOKEN_LENGTH));
  }

  end(piece: string): { records: string[]; fault?: string } {
    const records = this.scan(this.unscanned + piece, this.unscanned.length + piece.length);
    const rest = this.buffer.take();
    if (this.place === "inside") return { records, fault: "truncated XML: it ends inside an article" };
    const root = rootElementOf(this.place === "before" ? rest : this.header);
    const unclosed = root !== undefined && !rest.includes(`</${root}`);
    return unclosed ? { records, fault: `truncated XML: <${root}> is never closed` } : { records };
  }

  private scan(text: string, limit: number): string[] {
    const records: string[] = [];
    let kept = 0;
    let position = 0;
    const cut = (at: number): string => {
      this.buffer.add(text.slice(kept, at));
      kept = at;
      return this.buffer.take();
    };
    while (position < limit) {
      if (this.terminator) {
        const at = text.indexOf(this.terminator, position);
        if (at < 0) break;
        position = at + this.terminator.length;
        this.terminator = undefined;
        continue;
      }
      this.token.lastIndex = position;
      const match = this.token.exec(text);
      if (!match || match.index >= limit) break;
      position = this.token.lastIndex;
      this.terminator = TERMINATORS[match[0]];
      if (this.terminator) continue;
      if (match[0][1] !== "/") this.open(cut(match.index), records);
      else if (this.place === "inside") {
        records.push(cut(position));
        this.place = "between";
      }
    }
    const scanned = Math.max(position, limit);
    this.buffer.add(text.slice(kept, scanned));
    this.unscanned = text.slice(scanned);
    return records;
  }

  private open(before: string, records: string[]): void {
    if (this.place === "before") this.header = before;
    else if (this.place === "inside") records.push(before);
    this.place = "inside";
  }
}
