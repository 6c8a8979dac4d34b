import leven from "leven";

/** `count(2, "file")` is "2 files". */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** "a, b, c and 4 more". */
export function listSome(items: readonly string[], most = 5): string {
  const shown = items.slice(0, most).join(", ");
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

/** The candidate that `word` is most likely a misspelling of, among those at most `edits` letters away. */
export function nearest(word: string, candidates: readonly string[], edits = Infinity): string | undefined {
  const distance = (candidate: string): number => leven(word.toLowerCase(), candidate.toLowerCase());
  const [best] = candidates.toSorted((a, b) => distance(a) - distance(b));
  return best !== undefined && distance(best) <= edits ? best : undefined;
}

/** Drops colours and other control characters, so that a program's text cannot repaint a terminal. */
export function stripTerminalCodes(text: string): string {
  return text.replace(/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[\x00-\x08\x0b-\x1f\x7f-\x9f]/g, "");
}

/** For what a person approves, of which nothing may be dropped: controls and direction marks are written as escapes. */
export function showControls(text: string): string {
  return text.replace(/[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, (control) => {
    const code = control.charCodeAt(0).toString(16).padStart(2, "0");
    return `\\${code.length > 2 ? "u" : "x"}${code}`;
  });
}

/** On one line, with no control character, and ending in `…` if it was longer than `most` characters. */
export function clip(text: string, most: number): string {
  const characters = Array.from(stripTerminalCodes(text.replace(/[\s\x85]+/g, " ")).trim());
  return characters.length > most
    ? `${characters
        .slice(0, most - 1)
        .join("")
        .trimEnd()}…`
    : characters.join("");
}

/** A place in a JSON value, as in `"checks.test"` or `"options[1]"`. */
export function quotePath(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  return `"${steps.join("").replace(/^\./, "")}"`;
}

/** The end of a command's output, as a finding's evidence. */
export function tailOf(output: string): string | undefined {
  const lines = stripTerminalCodes(output).split("\n");
  return (
    lines
      .filter((line) => line.trim() !== "")
      .slice(-15)
      .join("\n")
      .slice(-2000) || undefined
  );
}
