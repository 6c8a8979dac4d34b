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
  const hasEscapes = row.includes("\\");
  const cells = hasEscapes ? splitEscaped(row) : row.split("|");
  if (cells[0] === "") cells.shift();
  if (cells.at(-1) === "") cells.pop();
  return cells.map((cell) => (hasEscapes ? unescapeCell(cell) : cell).trim());
}

function splitEscaped(row: string): string[] {
  const cells: string[] = [];
  let start = 0;
  for (const { 0: found, index } of row.matchAll(/\\.|\|/g)) {
    if (found !== "|") continue;
    cells.push(row.slice(start, index));
    start = index + 1;
  }
  return [...cells, row.slice(start)];
}
