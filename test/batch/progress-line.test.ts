import { expect, it } from "vitest";
import { progressLine } from "../../src/cli/progress-bar.ts";

it.each([
  [1200, undefined, 10, /^1,200 articles, 120\/s$/],
  [1200, 0.25, 10, /^█{6}░{18} 25% {2}1,200 articles, 120\/s, 30 s left$/],
  [60_000, 0.01, 600, /100\/s, 16 h 30 min left$/],
])("shows the rate and time left for %i articles at a share of %s", (articles, share, seconds, line) => {
  expect(progressLine(articles, share, seconds)).toMatch(line);
});
