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

const EDGE_LENGTH = 55;
/** Room for a label on each side of a part. */
const MARGIN = { x: 38, y: 24 };
/** Labels are wider than they are high. */
const WIDENING = 1.25;
const ROUNDS = 200;
/** Spreads starting points evenly on a spiral, with no randomness. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Nodes further apart than this do not repel each other, which keeps long chains compact. */
const REPULSION_RANGE = 2.5 * EDGE_LENGTH;

/** The connected parts of a graph. */
function componentsOf(edges: readonly Ends[]): Ends[][] {
  let components: Ends[][] = [];
  for (const edge of edges) {
    const touched = components.filter((component) => component.flat().some((node) => edge.includes(node)));
    components = [...components.filter((component) => !touched.includes(component)), [...touched.flat(), edge]];
  }
  return components;
}

/** The points turned so that their longest extent lies level, which lets parts pack into low rows. */
function levelled(points: readonly Point[]): Point[] {
  const mean = (value: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + value(point), 0) / points.length;
  const [centreX, centreY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const covariance = mean(({ x, y }) => (x - centreX) * (y - centreY));
  const angle =
    Math.atan2(
      2 * covariance,
      mean(({ x, y }) => (x - centreX) ** 2 - (y - centreY) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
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
  const level = levelled(nodes);
  const [xs, ys] = [level.map(({ x }) => WIDENING * x), level.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN.x, Math.min(...ys) - MARGIN.y];
  return {
    points: new Map(ids.map((id, index) => [id, { x: xs[index] - left, y: ys[index] - top }])),
    width: Math.max(...xs) + MARGIN.x - left,
    height: Math.max(...ys) + MARGIN.y - top,
  };
}

/** Lays out each connected part alone, and sets the parts in rows. Quadratic: for a few hundred edges at most. */
export function layOutGraph(edges: readonly Ends[], aspectRatio: number): Layout {
  const parts = componentsOf(edges)
    .map(settle)
    .sort((left, right) => right.height - left.height);
  const rowWidth = Math.sqrt(aspectRatio * parts.reduce((area, { width, height }) => area + width * height, 0));
  const whole: Layout = { points: new Map(), width: 0, height: 0 };
  let [left, top] = [0, 0];
  for (const part of parts) {
    if (left > 0 && left + part.width > Math.max(rowWidth + part.width / 2, whole.width))
      [left, top] = [0, whole.height];
    for (const [id, { x, y }] of part.points) whole.points.set(id, { x: Math.round(left + x), y: Math.round(top + y) });
    left += part.width;
    whole.width = Math.max(whole.width, Math.ceil(left));
    whole.height = Math.max(whole.height, Math.ceil(top + part.height));
  }
  return whole;
}
