import { checkArticleSize } from "../limits.ts";

/** Cuts the text of a file of many articles into records, as it arrives, without parsing them. */
export interface Splitter {
  /** What stands before the first record. */
  readonly header: string;
  /** The records that this piece completes. */
  push(piece: string): string[];
  /** The records that the last piece completes, and what is wrong with the file's end, if anything. */
  end(piece: string): { records: string[]; fault?: string };
}

/** The text of the record being read, which may span any number of pieces. */
export class RecordBuffer {
  private text = "";

  add(piece: string): void {
    this.text += piece;
    checkArticleSize(this.text.length);
  }

  take(): string {
    const { text } = this;
    this.text = "";
    return text;
  }
}
