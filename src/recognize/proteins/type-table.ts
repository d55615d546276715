import { type Knowledge, plainSpelling, TRAITS, writeTraits } from "./traits.ts";

/** The traits of every token type met so far. Row 0 is blank, and type `t` is in row `t + 1`. */
export class TypeTable {
  traits = new Int32Array(TRAITS);
  private spellings: readonly string[] = [];
  private known = 0;

  /** `onRow` is told of each row as it is written; after a change of `spellings`, rows are written anew. */
  constructor(
    private readonly knowledge: Knowledge,
    private readonly onRow: (row: number, plain: string) => void = () => {},
  ) {}

  update(spellings: readonly string[]): void {
    if (spellings !== this.spellings) this.known = 0;
    this.spellings = spellings;
    if (this.traits.length < TRAITS * (spellings.length + 1)) {
      const traits = new Int32Array(2 * TRAITS * (spellings.length + 1));
      traits.set(this.traits);
      this.traits = traits;
    }
    while (this.known < spellings.length) {
      const plain = plainSpelling(spellings[this.known++]);
      writeTraits(plain, this.knowledge, this.traits, TRAITS * this.known);
      this.onRow(this.known, plain);
    }
  }
}
