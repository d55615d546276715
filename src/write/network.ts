import type { ProteinEntry } from "../model/mention.ts";
import type { Result } from "../model/result.ts";
import { excerptText } from "./excerpt.ts";
import { methodNames, type Partner, reportedPairs, rounded, supportOf } from "./reported.ts";

/** One pair as one article reports it. */
export interface Link {
  a: ProteinEntry;
  b: ProteinEntry;
  article: string;
  isRetracted: boolean;
  score: number;
  methods: string[];
  sentence: string;
  known?: boolean;
}

/** One pair over all articles. */
export interface Edge {
  /** Accessions, in alphabetical order. */
  source: string;
  target: string;
  /** The best article's score, id and sentence. */
  best: Pick<Link, "score" | "article" | "sentence" | "known">;
  articles: Set<string>;
  retracted: Set<string>;
  methods: Set<string>;
}

const entryOf = ({ accession, symbol, taxid, species }: Partner): ProteinEntry => ({
  accession,
  symbol,
  taxid,
  species,
});

export function linksOf(result: Result): Link[] {
  return reportedPairs(result).map(({ a, b, interaction }) => ({
    a: entryOf(a),
    b: entryOf(b),
    article: result.article.id,
    isRetracted: Boolean(result.article.metadata.retraction),
    score: rounded(interaction.score),
    methods: methodNames(interaction),
    sentence: excerptText(supportOf(interaction)[0]),
    known: interaction.known,
  }));
}

/** Proteins and pairs in the order of their first appearance. */
export class Network {
  readonly nodes = new Map<string, ProteinEntry>();
  readonly edges = new Map<string, Edge>();

  add(links: readonly Link[]): void {
    // A sentence is a slice of its article, and would keep all of it in memory.
    for (const { a, b, article, isRetracted, score, methods, sentence, known } of structuredClone(links)) {
      for (const node of [a, b]) if (!this.nodes.has(node.accession)) this.nodes.set(node.accession, node);
      const [source, target] = [a.accession, b.accession].sort();
      const key = `${source} ${target}`;
      const best = { score, article, sentence, known };
      const edge = this.edges.get(key) ?? {
        source,
        target,
        best,
        articles: new Set(),
        retracted: new Set(),
        methods: new Set(),
      };
      this.edges.set(key, edge);
      if (score > edge.best.score) edge.best = best;
      edge.articles.add(article);
      if (isRetracted) edge.retracted.add(article);
      for (const method of methods) edge.methods.add(method);
    }
  }
}
