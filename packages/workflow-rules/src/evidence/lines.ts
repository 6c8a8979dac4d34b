/** A final newline adds no line. */
export function countLines(text: string): number {
  return text === "" ? 0 : text.split("\n").length - Number(text.endsWith("\n"));
}
