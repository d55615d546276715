import type { Article } from "../../model/article.ts";
import { forEachSequence, MARGIN, Sequence } from "../../recognize/proteins/sequence.ts";
import { CLASS_KEY, SHAPE } from "../../recognize/proteins/traits.ts";
import { TypeTable } from "../../recognize/proteins/type-table.ts";
import { NO_WORD_CLASSES } from "../../recognize/proteins/word-classes.ts";
import { segment } from "../../text/segment.ts";

/** A distinct word or punctuation mark. */
export interface Unit {
  /** Its key among the word classes. */
  key: number;
  shape: number;
  /** The key that a word of several tokens falls back on. */
  stemKey?: number;
  count: number;
  /** How often it began with a capital other than at the start of a sentence. */
  capitalised: number;
}

/** The unit that parts sentences. */
export const BOUNDARY = 0;

/** The running text of many articles as numbers, split into words as tagging splits it. */
export class WordStream {
  readonly units: Unit[] = [{ key: 0, shape: 0, count: 0, capitalised: 0 }];
  /** Indexes into `units`. */
  readonly stream: number[] = [BOUNDARY, BOUNDARY];
  private readonly unitByKey = new Map<number, number>();
  private readonly knowledge = { nameFilter: new Uint16Array(1), wordClasses: NO_WORD_CLASSES };
  private readonly types = new TypeTable(this.knowledge);
  private readonly sequence = new Sequence(this.knowledge);

  add(article: Article): void {
    const { sequence } = this;
    const segmented = segment({ ...article, passages: article.passages.filter(({ kind }) => kind !== "table") });
    const { tokens } = segmented;
    this.types.update(tokens.spellings);
    forEachSequence(segmented, (firstToken, endToken) => {
      sequence.load(tokens, firstToken, endToken, this.types.traits);
      for (let item = MARGIN; item < sequence.itemEnd; item++) {
        const word = sequence.words[item];
        if (sequence.wordFirsts[word] > item) {
          this.push(sequence.trait(item, CLASS_KEY), sequence.trait(item, SHAPE));
          continue;
        }
        const unit = this.push(sequence.classKeyOf(word), sequence.wordShapes[word]);
        const initial = article.text[tokens.starts[firstToken + item - MARGIN]];
        if (item > MARGIN && initial >= "A" && initial <= "Z") unit.capitalised++;
        if (sequence.wordLasts[word] > item) unit.stemKey = sequence.stemKeyOf(word);
        item = sequence.wordLasts[word];
      }
      this.stream.push(BOUNDARY, BOUNDARY);
    });
  }

  private push(key: number, shape: number): Unit {
    let index = this.unitByKey.get(key);
    if (index === undefined) {
      index = this.units.push({ key, shape, count: 0, capitalised: 0 }) - 1;
      this.unitByKey.set(key, index);
    }
    this.stream.push(index);
    this.units[index].count++;
    return this.units[index];
  }
}
