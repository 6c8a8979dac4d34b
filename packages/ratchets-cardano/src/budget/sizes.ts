// How large the compiled scripts are.
import type { Finding } from "@checkrein/contracts";
import type { Blueprint } from "../blueprint/parse.js";
import { withCommas, type Limits } from "./limits.js";

export interface Script {
  file: string;
  line: number;
  /** Every entry that has this code. */
  titles: string[];
  compiledCode: string;
  bytes: number;
  /** It has parameters, and grows when they are applied. */
  isLowerBound: boolean;
}

/** Largest first. Entries with the same code are one script. */
export function scriptsOf({ file, validators }: Blueprint): Script[] {
  const scripts = new Map<string, Script>();
  for (const { title, line, compiledCode, hasParameters } of validators) {
    if (!compiledCode) continue;
    const bytes = compiledCode.length / 2;
    const script = scripts.get(compiledCode) ?? { file, line, titles: [], compiledCode, bytes, isLowerBound: false };
    script.titles.push(title);
    script.isLowerBound ||= hasParameters;
    scripts.set(compiledCode, script);
  }
  return [...scripts.values()].sort((a, b) => b.bytes - a.bytes);
}

export function idOf({ file, titles }: Pick<Script, "file" | "titles">): string {
  return `budget:${file}:${titles[0] ?? ""}`;
}

/** Undefined if the script fits. */
export function oversize(script: Script, { maxTxSize }: Limits, maxScriptBytes = Infinity): Finding | undefined {
  const { file, line, titles, bytes, isLowerBound } = script;
  if (bytes <= Math.min(maxTxSize, maxScriptBytes)) return undefined;
  const [category, limit] =
    bytes > maxTxSize
      ? ["budget.size", `a whole transaction may have ${withCommas(maxTxSize)}`]
      : ["budget.headroom", `"maxScriptBytes" allows ${withCommas(maxScriptBytes)}`];
  return {
    id: idOf(script),
    category,
    status: "red",
    file,
    line,
    message: `The script of ${titles.join(", ")} has ${isLowerBound ? "at least " : ""}${withCommas(bytes)} bytes, and ${limit}.`,
    fix: "Make it smaller: build without traces, or split the validator.",
  };
}

export function withoutCode({ file, validators }: Blueprint): Finding[] {
  return validators
    .filter(({ compiledCode }) => !compiledCode)
    .map(({ title, line }) => ({
      id: idOf({ file, titles: [title] }),
      category: "budget.unmeasured",
      status: "unchecked",
      gap: "UNMEASURED",
      file,
      line,
      message: `${title} has no "compiledCode", so its size is not known.`,
    }));
}
