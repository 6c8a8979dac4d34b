// For the generated pages.

/** Plain text as Markdown. What is in backticks stays as it is. */
export function inline(text: string) {
  return text.replace(/`[^`]*`|[<*]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

/** Unpadded, so that a change to one row shows as that alone. */
export function table(head: string[], rows: string[][]) {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}
