import { mix } from "../../learn/hash.ts";
import { extendKey } from "../../lexicon/name-filter.ts";
import type { SegmentedArticle, Tokens } from "../../model/segmented.ts";
import {
  ALPHANUMERIC,
  CLASS_KEY,
  HYPHEN,
  KEY,
  KIND,
  type Knowledge,
  LETTERS,
  MINOR,
  MULTIPLIER,
  SHAPE,
  TRAITS,
  WORD_CLASS,
} from "./traits.ts";
import { classKey, classOfWord, PLAIN_WORD, WORD_STEM } from "./word-classes.ts";

/** Blank items and words on either side, so that no feature needs a bounds check. */
export const MARGIN = 2;
const MAX_SHAPE_TOKENS = 5;
/** Past this many tokens a sequence is cut, at a space if one comes soon, so that work spaces stay small. */
const LONG_SEQUENCE = 2000;

/** Calls `visit` with each run of tokens that is labelled as one: a sentence, or a cell of a table. */
export function forEachSequence(
  { article, tokens, sentences }: SegmentedArticle,
  visit: (firstToken: number, endToken: number) => void,
): void {
  for (const { passage, firstToken, endToken } of sentences) {
    const isRow = article.passages[passage].kind === "table";
    let first = firstToken;
    for (let token = firstToken + (isRow ? 1 : LONG_SEQUENCE); token < endToken; token++) {
      const gap = article.text.slice(tokens.ends[token - 1], tokens.starts[token]);
      const endsCell = isRow && gap.includes("\t");
      if (!endsCell && token - first < (gap === "" ? 2 * LONG_SEQUENCE : LONG_SEQUENCE)) continue;
      visit(first, token);
      first = token;
    }
    visit(first, endToken);
  }
}

/**
 * The sequence being labelled, as items (its tokens) and as words, in arrays that are reused. A word is a run of
 * letters and digits with what a hyphen adds to a name: "Cdc28p", "GSK-3beta". Punctuation is in no word.
 * Items and words are numbered from MARGIN.
 */
export class Sequence {
  /** Rows of traits by type, after a blank row for the margins. */
  traits: Int32Array = new Int32Array(0);
  itemEnd = MARGIN;
  /** Each item's row of `traits`, as a count of rows. */
  rows = new Int32Array(0);
  /** 1 where no space comes before the item. */
  joined = new Int32Array(0);
  /** The item's word; for punctuation, the word after it. */
  words = new Int32Array(0);
  wordEnd = MARGIN;
  wordFirsts = new Int32Array(0);
  wordLasts = new Int32Array(0);
  wordKeys = new Int32Array(0);
  wordShapes = new Int32Array(0);
  wordClasses = new Int32Array(0);
  /** See lexicon-matches.ts. */
  matches = new Int32Array(0);

  constructor(readonly knowledge: Knowledge) {}

  load({ starts, ends, types }: Tokens, firstToken: number, endToken: number, traits: Int32Array): void {
    this.traits = traits;
    this.itemEnd = MARGIN + endToken - firstToken;
    if (this.rows.length < this.itemEnd + MARGIN) this.allocate(2 * (this.itemEnd + MARGIN));
    const { rows, joined } = this;
    for (let token = firstToken, item = MARGIN; token < endToken; token++, item++) {
      rows[item] = types[token] + 1;
      joined[item] = token > firstToken && starts[token] === ends[token - 1] ? 1 : 0;
    }
    for (let item = this.itemEnd; item < this.itemEnd + MARGIN; item++) rows[item] = joined[item] = 0;
    this.findWords();
  }

  trait(item: number, field: number): number {
    return this.traits[TRAITS * this.rows[item] + field];
  }

  /** The key of the word among the word classes. */
  classKeyOf(word: number): number {
    const first = this.wordFirsts[word];
    return first === this.wordLasts[word] ? this.trait(first, CLASS_KEY) : classKey(this.wordKeys[word], PLAIN_WORD);
  }

  /** The key that a word of several tokens falls back on. */
  stemKeyOf(word: number): number {
    const first = this.wordFirsts[word];
    return classKey(this.trait(first, this.trait(first, KIND) & LETTERS ? KEY : SHAPE), WORD_STEM);
  }

  private findWords(): void {
    let word = MARGIN;
    for (let item = MARGIN; item < this.itemEnd; item++) {
      this.words[item] = word;
      if (!(this.trait(item, KIND) & ALPHANUMERIC)) continue;
      this.wordFirsts[word] = this.wordLasts[word] = item;
      this.wordKeys[word] = this.trait(item, KEY);
      this.wordShapes[word] = this.trait(item, SHAPE);
      this.wordClasses[word] = this.trait(item, WORD_CLASS);
      if (this.goesOn(item)) item = this.extendWord(word);
      word++;
    }
    this.wordEnd = word;
    for (; word < this.wordEnd + MARGIN; word++) {
      this.wordKeys[word] = this.wordShapes[word] = this.wordClasses[word] = 0;
      this.wordFirsts[word] = this.wordLasts[word] = this.itemEnd;
    }
  }

  private goesOn(item: number): boolean {
    if (!this.joined[item + 1]) return false;
    const next = this.trait(item + 1, KIND);
    if (next & ALPHANUMERIC) return true;
    return (next & HYPHEN) !== 0 && this.joined[item + 2] === 1 && (this.trait(item + 2, KIND) & MINOR) !== 0;
  }

  /** Takes in the word's further tokens, and returns the last. */
  private extendWord(word: number): number {
    const first = this.wordFirsts[word];
    let item = first;
    while (this.goesOn(item) || (item > first && this.trait(item, KIND) & HYPHEN)) {
      this.words[++item] = word;
      if (item - first < MAX_SHAPE_TOKENS) this.wordShapes[word] = mix(this.wordShapes[word], this.trait(item, SHAPE));
      if (this.trait(item, KIND) & HYPHEN) continue;
      this.wordKeys[word] = extendKey(this.wordKeys[word], this.trait(item, KEY), this.trait(item, MULTIPLIER));
    }
    this.wordLasts[word] = item;
    const classes = this.knowledge.wordClasses;
    this.wordClasses[word] = classOfWord(classes, this.classKeyOf(word)) || classOfWord(classes, this.stemKeyOf(word));
    return item;
  }

  private allocate(size: number): void {
    const columns = ["rows", "joined", "words", "matches"] as const;
    const wordColumns = ["wordFirsts", "wordLasts", "wordKeys", "wordShapes", "wordClasses"] as const;
    for (const column of [...columns, ...wordColumns]) this[column] = new Int32Array(size);
  }
}
