import { type Markup, markup } from "../../write/markup.ts";
import type { ReportTable } from "../report.ts";

const CELL = 72;
const LEFT = 80;
const TOP = 12;
const BOTTOM = 48;
const LARGEST_RADIUS = 34;

/** Fig. 3 from `positionTable`: sections across, positions down, and a circle whose area is the count. */
export function positionsPicture({ title, columns, rows }: ReportTable): string {
  const positions = columns.slice(1);
  const [width, height] = [LEFT + rows.length * CELL + TOP, TOP + positions.length * CELL + BOTTOM];
  const largest = Math.max(1, ...rows.flatMap((row) => row.slice(1).map(Number)));
  const middleOf = (index: number, origin: number): number => origin + (index + 0.5) * CELL;
  const label = (x: number, y: number, text: string | number): Markup =>
    markup`<text x="${x}" y="${y}">${text}</text>\n`;
  const sections = rows.flatMap(([section, ...counts], across) => {
    const x = middleOf(across, LEFT);
    const circles = counts.flatMap((count, down) => {
      const y = middleOf(down, TOP);
      const radius = (LARGEST_RADIUS * Math.sqrt(Number(count) / largest)).toFixed(1);
      const fill = across === rows.length - 1 || down === counts.length - 1 ? "#d4d4d4" : "#9ecae1";
      return count === 0
        ? []
        : [markup`<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`, label(x, y, count)];
    });
    const lines = String(section).split(/(?<= and) /);
    return [...circles, ...lines.map((line, index) => label(x, height - BOTTOM + 14 * (index + 1), line))];
  });
  return markup`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="sans-serif" font-size="11" text-anchor="middle" dominant-baseline="central">
<title>${title}</title>
<rect width="${width}" height="${height}" fill="white"/>
${positions.map((position, down) => label(LEFT / 2, middleOf(down, TOP), position))}${sections}</svg>
`.text;
}
