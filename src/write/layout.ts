export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  points: Map<string, Point>;
  width: number;
  height: number;
}

type Ends = readonly [string, string];

const EDGE_LENGTH = 70;
const MARGIN = 45;
const ROUNDS = 200;
/** Spreads starting points evenly on a spiral, with no randomness. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Nodes further apart than this do not repel each other, which keeps long chains compact. */
const REPULSION_RANGE = 3 * EDGE_LENGTH;

/** The connected parts of a graph, the largest first. */
function componentsOf(edges: readonly Ends[]): Ends[][] {
  let components: Ends[][] = [];
  for (const edge of edges) {
    const touched = components.filter((component) => component.flat().some((node) => edge.includes(node)));
    components = [...components.filter((component) => !touched.includes(component)), [...touched.flat(), edge]];
  }
  return components.sort((left, right) => right.length - left.length);
}

/** Fruchterman and Reingold's springs: ends of an edge attract by d²/k, all nodes repel by k²/d, and steps shrink. */
function settle(edges: readonly Ends[]): Layout {
  const ids = [...new Set(edges.flat())];
  const nodes = ids.map((_, index) => {
    const radius = (EDGE_LENGTH / 2) * Math.sqrt(index);
    return { x: radius * Math.cos(index * GOLDEN_ANGLE), y: radius * Math.sin(index * GOLDEN_ANGLE), dx: 0, dy: 0 };
  });
  const springs = edges.map((ends) => ends.map((id) => nodes[ids.indexOf(id)]));
  const push = (a: (typeof nodes)[number], b: (typeof nodes)[number], force: (distance: number) => number): void => {
    const distance = Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);
    const scale = force(distance) / distance;
    a.dx += (a.x - b.x) * scale;
    a.dy += (a.y - b.y) * scale;
  };
  const repulsion = (distance: number): number => (distance < REPULSION_RANGE ? EDGE_LENGTH ** 2 / distance : 0);
  const attraction = (distance: number): number => -(distance ** 2) / EDGE_LENGTH;
  for (let round = 0; round < ROUNDS; round++) {
    for (const a of nodes) for (const b of nodes) push(a, b, repulsion);
    for (const [a, b] of springs) {
      push(a, b, attraction);
      push(b, a, attraction);
    }
    const longestStep = (EDGE_LENGTH / 2) * (1 - round / ROUNDS);
    for (const node of nodes) {
      const scale = Math.min(1, longestStep / (Math.hypot(node.dx, node.dy) || 1));
      Object.assign(node, { x: node.x + node.dx * scale, y: node.y + node.dy * scale, dx: 0, dy: 0 });
    }
  }
  const [xs, ys] = [nodes.map(({ x }) => x), nodes.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return {
    points: new Map(ids.map((id, index) => [id, { x: xs[index] - left, y: ys[index] - top }])),
    width: Math.max(...xs) + MARGIN - left,
    height: Math.max(...ys) + MARGIN - top,
  };
}

/** Lays out each connected part alone, and sets the parts in rows. Quadratic: for a few hundred edges at most. */
export function layOutGraph(edges: readonly Ends[], rowWidth: number): Layout {
  const whole: Layout = { points: new Map(), width: 0, height: 0 };
  let [left, top] = [0, 0];
  for (const part of componentsOf(edges).map(settle)) {
    if (left > 0 && left + part.width > Math.max(rowWidth, whole.width)) [left, top] = [0, whole.height];
    for (const [id, { x, y }] of part.points) whole.points.set(id, { x: Math.round(left + x), y: Math.round(top + y) });
    left += part.width;
    whole.width = Math.max(whole.width, Math.ceil(left));
    whole.height = Math.max(whole.height, Math.ceil(top + part.height));
  }
  return whole;
}
