/** What every trainer and every measurement is given. */
export interface Job {
  /** The data folder, laid out as docs/training.md says. */
  data: string;
  /** The folder that trainers write to. Models are read from it where it has them, else the built-in ones. */
  models: string;
  /** The user's own lexicon, for gold whose proteins the built-in one lacks. */
  lexicon?: string;
  /** The user's own articles and their gold file, for the models that learn from document-level gold. */
  own?: { articles: string[]; gold: string; allCurated?: boolean };
  seed: number;
  progress(message: string): void;
}
