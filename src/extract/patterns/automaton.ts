/**
 * All patterns as one automaton. They share a trie, whose sets of nodes become deterministic states when a sentence
 * first reaches them. After that a word costs one array read, however many patterns there are.
 */
import type { Term } from "../terms.ts";
import type { Concepts, WordClass } from "./concepts.ts";
import { type Element, elementsOf, isNegative, type Pattern, SLOT } from "./language.ts";

interface Node {
  id: number;
  /** By symbol. */
  children: Map<string, Node>;
  /** Children that can be entered without reading a word, by element. */
  skips: Map<string, Node>;
  /** The symbol that may be read any number of times here. */
  loop?: string;
  patterns: Pattern[];
}

export interface State {
  nodes: readonly Node[];
  /** By input; null where no pattern goes on. */
  next: (State | null | undefined)[];
  /** The patterns that end here, most precise first. */
  patterns: readonly Pattern[];
  positive: Pattern | undefined;
  negative: Pattern | undefined;
}

/** The input that reads a protein as an interactor. */
export const SLOT_INPUT = 0;
const MAX_STATES = 50_000;

export class Automaton {
  private readonly root: Node;
  private readonly fixedWords = new Set<string>();
  /** The symbols that each input satisfies. */
  private readonly inputs: string[][] = [[SLOT]];
  private readonly inputsByKind = new Map<WordClass | string, number>();
  private readonly states = new Map<string, State>();
  private initial: State | undefined;
  private nodeCount = 0;

  constructor(
    patterns: readonly Pattern[],
    private readonly concepts: Concepts,
  ) {
    this.root = this.newNode();
    for (const pattern of patterns) {
      elementsOf(pattern)
        .reduce((node, element) => this.childOf(node, element), this.root)
        .patterns.push(pattern);
    }
  }

  /** Forgets the states once there are too many; they are rebuilt as they were. */
  start(): State {
    if (this.initial === undefined || this.states.size > MAX_STATES) {
      this.states.clear();
      this.initial = this.stateOf(new Set([this.root]));
    }
    return this.initial;
  }

  /** Words that no pattern tells apart are one input. */
  inputOf(term: Term): number {
    const wordClass = this.concepts.classOf(term);
    const kind = this.fixedWords.has(term.lower) ? term.lower : wordClass;
    let input = this.inputsByKind.get(kind);
    if (input === undefined) {
      const symbols = [...wordClass.concepts].map((concept) => `{${concept}}`);
      input = this.inputs.push(typeof kind === "string" ? [kind, ...symbols] : symbols) - 1;
      this.inputsByKind.set(kind, input);
    }
    return input;
  }

  step(state: State, input: number): State | null {
    const known = state.next[input];
    if (known !== undefined) return known;
    const reached = new Set<Node>();
    for (const node of state.nodes) {
      for (const symbol of this.inputs[input]) {
        const child = node.children.get(symbol);
        if (child) reached.add(child);
        if (node.loop === symbol) reached.add(node);
      }
    }
    state.next[input] = reached.size === 0 ? null : this.stateOf(reached);
    return state.next[input];
  }

  private stateOf(reached: Set<Node>): State {
    for (const node of reached) for (const skip of node.skips.values()) reached.add(skip);
    const nodes = [...reached].sort((first, second) => first.id - second.id);
    const key = nodes.map((node) => node.id).join();
    let state = this.states.get(key);
    if (!state) {
      const patterns = nodes.flatMap((node) => node.patterns).sort((a, b) => b.precision - a.precision);
      const positive = patterns.find((pattern) => !isNegative(pattern));
      state = { nodes, next: [], patterns, positive, negative: patterns.find(isNegative) };
      this.states.set(key, state);
    }
    return state;
  }

  private childOf(node: Node, { symbol, optional, repeated }: Element): Node {
    if (symbol !== SLOT && !symbol.startsWith("{")) this.fixedWords.add(symbol);
    if (!optional) return this.linked(node.children, symbol);
    const entry = this.linked(node.skips, `${symbol} ${repeated}`);
    if (repeated) {
      entry.loop = symbol;
      return entry;
    }
    const exit = this.linked(entry.children, symbol);
    entry.skips.set("", exit);
    return exit;
  }

  private linked(links: Map<string, Node>, key: string): Node {
    const node = links.get(key) ?? this.newNode();
    links.set(key, node);
    return node;
  }

  private newNode(): Node {
    return { id: this.nodeCount++, children: new Map(), skips: new Map(), patterns: [] };
  }
}
