// oxc's own tree.
import type { ParseResult } from "oxc-parser";
import type { Span } from "../../syntax.js";

export interface Estree extends Span {
  type: string;
  [key: string]: unknown;
}

let oxc: Promise<typeof import("oxc-parser")> | undefined;

export function loadOxc(): Promise<typeof import("oxc-parser")> {
  return (oxc ??= import("oxc-parser"));
}

/** Undefined for text that does not parse. `isTolerant` takes a whole tree despite errors, such as a misplaced modifier. */
export async function parseEstree(text: string, path: string, isTolerant = false): Promise<ParseResult | undefined> {
  const { parseSync } = await loadOxc();
  const isPlain = /\.[cm]?js$/.test(path);
  const attempt = (sourceType: "module" | "commonjs"): ParseResult | undefined => {
    const result = parseSync(path, text, { sourceType, preserveParens: false, ...(isPlain && { lang: "jsx" }) });
    // After an error that it cannot get past, oxc gives an empty program.
    return result.errors.length === 0 || (isTolerant && result.program.body.length > 0) ? result : undefined;
  };
  return attempt("module") ?? attempt("commonjs");
}

export function isTree(value: unknown): value is Estree {
  return typeof value === "object" && value !== null && "type" in value;
}
