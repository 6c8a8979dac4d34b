// Text in and out of a table's cells.

/** Neither a pipe nor a tag keeps its meaning, whatever backslashes come before it. */
export function escapeCell(text: string): string {
  return text.replace(/(\\*)(\||<(?=[A-Za-z!/?]))|\\+/g, (whole, slashes?: string, mark?: string) =>
    mark ? `${slashes ?? ""}${slashes ?? ""}\\${mark}` : whole,
  );
}

function unescapeCell(cell: string): string {
  return cell.replace(/(\\+)(\||<(?=[A-Za-z!/?])|)/g, (whole, slashes: string, mark: string) =>
    mark && slashes.length % 2 === 1 ? `${slashes.slice(0, (slashes.length - 1) / 2)}${mark}` : whole,
  );
}

/** The pipes at both ends are optional. */
export function cellsOf(line: string): string[] {
  const row = line.trim();
  const cells: string[] = [];
  for (let start = row.startsWith("|") ? 1 : 0; start < row.length;) {
    const end = endOfCell(row, start);
    const cell = row.slice(start, end).trim();
    cells.push(cell.includes("\\") ? unescapeCell(cell) : cell);
    start = end + 1;
  }
  return cells;
}

function endOfCell(row: string, start: number): number {
  for (let pipe = row.indexOf("|", start); pipe >= 0; pipe = row.indexOf("|", pipe + 1)) {
    let slashes = 0;
    while (row[pipe - slashes - 1] === "\\") slashes++;
    if (slashes % 2 === 0) return pipe;
  }
  return row.length;
}
