import { clip, nearest } from "@checkrein/contracts";

export interface Diagnostic {
  /** Stable. `E…` is an error, and `W…` a warning. */
  code: `E${number}` | `W${number}`;
  severity: "error" | "warning";
  /** In the work file, from 1. */
  line: number;
  node?: string;
  /** What is wrong, in a sentence. */
  message: string;
  /** What to do about it, in a sentence. */
  fix: string;
}

/** A place in the IR. */
export type Path = readonly (string | number)[];

/** For a place that is not there, the line is that of the nearest one around it. */
export type Report = (code: Diagnostic["code"], path: Path, message: string, fix: string) => void;

/** The author's text, fit for a message. */
export function quote(text: string): string {
  return `"${clip(text, 60)}"`;
}

/** A sentence that offers the likeliest of the choices, or `otherwise` if there are none. */
export function suggest(typed: string, choices: readonly string[], otherwise: string): string {
  const meant = nearest(typed.slice(0, 100), choices);
  if (meant === undefined) return otherwise;
  return choices.length > 1 && choices.length <= 8
    ? `Use one of ${choices.map(quote).join(", ")}.`
    : `Did you mean ${quote(meant)}?`;
}

/** As `file:line: code node: message fix`. */
export function formatDiagnostic({ code, severity, line, node, message, fix }: Diagnostic, file: string): string {
  return `${file}:${line}: ${severity} ${code}${node === undefined ? "" : ` in ${quote(node)}`}: ${message} ${fix}`;
}
