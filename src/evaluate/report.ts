/** One table of measurements. */
export interface ReportTable {
  title: string;
  columns: string[];
  rows: (string | number)[][];
}

export function percent(share: number): string {
  return (100 * share).toFixed(1);
}

export function markdownTable({ columns, rows }: ReportTable): string {
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |\n`;
  return [columns, columns.map(() => "---"), ...rows].map(line).join("");
}

export function markdownReport(tables: readonly ReportTable[]): string {
  return tables.map((table) => `### ${table.title}\n\n${markdownTable(table)}`).join("\n");
}
