/**
 * All patterns as one automaton. They share a trie, whose sets of nodes become deterministic states when a sentence
 * first reaches them. After that a word costs one array read, however many patterns there are.
 */
import { seededRandom } from "../../learn/random.ts";
import type { Term } from "../terms.ts";
import type { Concepts, WordClass } from "./concepts.ts";
import { type Element, elementsOf, isNegative, type Pattern, SLOT } from "./language.ts";

interface Edge {
  /** The number of the slot or of a concept. */
  symbol: number;
  target: Node;
}

interface Node {
  /** Random, so that a sum of them tells sets of nodes apart. */
  fingerprint: number;
  /** The last transition that reached it. */
  visit: number;
  /** By slot or concept. A repeated element is an edge back to the node. */
  edges: Edge[];
  wordEdges: Map<number, Node[]> | undefined;
  /** A bit for each of those words. Several words share a bit. */
  expectedWords: number;
  /** Nodes that can be entered without reading a word. */
  skips: Node[];
  patterns: Pattern[];
}

/** A state's number. */
export type State = number;

/** What has matched on reaching a state. */
export interface Ending {
  /** Most precise first. */
  patterns: readonly Pattern[];
  positive: Pattern | undefined;
  negative: Pattern | undefined;
}

/** The transitions on all words of one class. */
interface Column {
  /** By symbol, 1 for those that the class satisfies. */
  satisfies: Uint8Array;
  /** By state. */
  next: Int32Array;
}

/** A word as the automaton sees it. */
export interface Input {
  column: Column;
  /** Its symbol if a pattern has it as a fixed word, and then its bit in a state's `expectedWords`; else no bit. */
  word: number;
  wordBit: number;
}

const NOT_BUILT = 0;
/** No pattern goes on. Every other state has a greater number. */
export const DEAD: State = 1;
const NO_WORD = -1;
const FINGERPRINT_MASK = 2 ** 30 - 1;
const MAX_REMEMBERED = 100_000;

const bitOf = (word: number): number => 1 << (word % 30);

export class Automaton {
  /** The input that reads a protein as an interactor. */
  readonly slot: Input;
  private readonly random = seededRandom(1);
  private readonly root = this.newNode();
  private readonly symbols = new Map<string, number>();
  private readonly inputsByKind = new Map<WordClass | number, Input>();
  private readonly statesByFingerprint = new Map<number, State[]>();
  /** Only for the fixed words that a state may expect. Elsewhere a fixed word goes by its class, like any other. */
  private readonly nextByWord = new Map<number, State>();
  /** These three are by state. */
  private nodes: (readonly Node[])[] = [];
  private expectedWords: number[] = [];
  private endings: (Ending | null)[] = [];
  private initial = NOT_BUILT;
  private visit = 0;

  constructor(
    patterns: readonly Pattern[],
    private readonly concepts: Concepts,
  ) {
    const children = new Map<Node, Map<string, Node>>();
    for (const pattern of patterns) {
      let node = this.root;
      for (const element of elementsOf(pattern)) {
        const known = children.get(node) ?? new Map<string, Node>();
        children.set(node, known);
        const key = `${element.symbol} ${+element.optional + +element.repeated}`;
        node = known.get(key) ?? this.addChild(node, element);
        known.set(key, node);
      }
      node.patterns.push(pattern);
    }
    this.slot = this.newInput([SLOT]);
  }

  /** Forgets the states once there are too many; they are rebuilt as they were. */
  start(): State {
    if (this.initial === NOT_BUILT || this.nodes.length + this.nextByWord.size > MAX_REMEMBERED) {
      // NOT_BUILT and DEAD take the first two numbers.
      this.nodes = [[], []];
      this.expectedWords = [0, 0];
      this.endings = [null, null];
      this.statesByFingerprint.clear();
      this.nextByWord.clear();
      for (const { column } of [this.slot, ...this.inputsByKind.values()]) column.next.fill(NOT_BUILT);
      this.root.visit = ++this.visit;
      this.initial = this.stateOf([this.root]);
    }
    return this.initial;
  }

  /** Words that no pattern tells apart are one input. */
  inputOf(term: Term): Input {
    const wordClass = this.concepts.classOf(term);
    const word = this.symbols.get(term.lower);
    let input = this.inputsByKind.get(word ?? wordClass);
    if (input === undefined) {
      const ofClass =
        this.inputsByKind.get(wordClass) ?? this.newInput([...wordClass.concepts].map((concept) => `{${concept}}`));
      input = word === undefined ? ofClass : { column: ofClass.column, word, wordBit: bitOf(word) };
      this.inputsByKind.set(wordClass, ofClass).set(word ?? wordClass, input);
    }
    return input;
  }

  step(state: State, input: Input): State {
    const mayBeExpected = (input.wordBit & this.expectedWords[state]) !== 0;
    return mayBeExpected ? this.stepByWord(state, input) : this.stepByClass(state, input.column);
  }

  endingAt(state: State): Ending | null {
    return this.endings[state];
  }

  private stepByClass(state: State, column: Column): State {
    return (state < column.next.length && column.next[state]) || this.firstStep(state, column);
  }

  private stepByWord(state: State, { column, word }: Input): State {
    const key = state * this.symbols.size + word;
    let next = this.nextByWord.get(key);
    if (next === undefined) {
      const isExpected = this.nodes[state].some(({ wordEdges }) => wordEdges?.has(word));
      next = isExpected ? this.transition(state, column, word) : this.stepByClass(state, column);
      this.nextByWord.set(key, next);
    }
    return next;
  }

  private firstStep(state: State, column: Column): State {
    if (state >= column.next.length) {
      const grown = new Int32Array(2 * this.nodes.length);
      grown.set(column.next);
      column.next = grown;
    }
    column.next[state] = this.transition(state, column, NO_WORD);
    return column.next[state];
  }

  private transition(state: State, { satisfies }: Column, word: number): State {
    const reached: Node[] = [];
    this.visit++;
    for (const { edges, wordEdges } of this.nodes[state]) {
      for (const edge of edges) if (satisfies[edge.symbol] === 1) this.reach(edge.target, reached);
      if (word !== NO_WORD) for (const target of wordEdges?.get(word) ?? []) this.reach(target, reached);
    }
    return reached.length === 0 ? DEAD : this.stateOf(reached);
  }

  private reach(node: Node, reached: Node[]): void {
    if (node.visit === this.visit) return;
    node.visit = this.visit;
    reached.push(node);
  }

  /** `nodes` are those of the current visit. */
  private stateOf(nodes: Node[]): State {
    let key = 0;
    for (const node of nodes) {
      key = (key + node.fingerprint) & FINGERPRINT_MASK;
      for (const skip of node.skips) this.reach(skip, nodes);
    }
    const alike = this.statesByFingerprint.get(key) ?? [];
    const isSame = (state: State): boolean =>
      this.nodes[state].length === nodes.length && this.nodes[state].every(({ visit }) => visit === this.visit);
    const known = alike.find(isSame);
    if (known !== undefined) return known;
    this.statesByFingerprint.set(key, [...alike, this.nodes.length]);
    this.expectedWords.push(nodes.reduce((bits, node) => bits | node.expectedWords, 0));
    this.endings.push(endingOf(nodes));
    return this.nodes.push(nodes) - 1;
  }

  private addChild(node: Node, { symbol: name, optional, repeated }: Element): Node {
    const symbol = this.symbols.get(name) ?? this.symbols.size;
    this.symbols.set(name, symbol);
    const target = this.newNode();
    const source = repeated ? target : node;
    if (name === SLOT || name.startsWith("{")) source.edges.push({ symbol, target });
    else {
      source.wordEdges ??= new Map();
      source.wordEdges.set(symbol, [...(source.wordEdges.get(symbol) ?? []), target]);
      source.expectedWords |= bitOf(symbol);
    }
    if (optional) node.skips.push(target);
    return target;
  }

  private newInput(held: readonly string[]): Input {
    const satisfies = new Uint8Array(this.symbols.size);
    for (const symbol of held.flatMap((name) => this.symbols.get(name) ?? [])) satisfies[symbol] = 1;
    return { column: { satisfies, next: new Int32Array(0) }, word: NO_WORD, wordBit: 0 };
  }

  private newNode(): Node {
    const fingerprint = Math.floor(this.random() * FINGERPRINT_MASK);
    return { fingerprint, visit: 0, edges: [], wordEdges: undefined, expectedWords: 0, skips: [], patterns: [] };
  }
}

function endingOf(nodes: readonly Node[]): Ending | null {
  const patterns: Pattern[] = [];
  for (const node of nodes) for (const pattern of node.patterns) patterns.push(pattern);
  if (patterns.length === 0) return null;
  // The text settles ties, so that the order in which sentences built the states changes nothing.
  patterns.sort((a, b) => b.precision - a.precision || b.support - a.support || (a.text < b.text ? -1 : 1));
  return { patterns, positive: patterns.find((pattern) => !isNegative(pattern)), negative: patterns.find(isNegative) };
}
