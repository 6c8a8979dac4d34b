// The stored form of obligations.
import { fields } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { baselineFile, firstVersion, formatBaseline, sortedBy, type RatchetFile } from "../core/files.js";
import { readerOfTool, type Obligation } from "./obligations.js";

export interface Baseline {
  /** The rule version of each tool that is enforced, also of those with no obligation. */
  tools: Record<string, number>;
  obligations: Obligation[];
}

export const statementShaSchema = (): z.ZodMiniString =>
  z.string("16 hex digits").check(z.regex(/^[\da-f]{16}$/, "16 hex digits"));

export const specBaseline = (): RatchetFile<Baseline> =>
  baselineFile("spec", () => {
    const text = z.string("text");
    const entry = fields({
      tool: text,
      file: text,
      name: text,
      namespace: z.optional(text),
      statementSha: statementShaSchema(),
      statement: text,
      definitions: z.optional(z.record(z.string(), text, "a table of hashes")),
    });
    const stored = fields({
      version: firstVersion(),
      tools: z.record(z.string(), z.int("a rule's version"), "a table of rule versions"),
      obligations: z.record(z.string(), entry, "a table of obligations, by id"),
    });
    return z.pipe(
      stored,
      z.transform(({ tools, obligations }) => ({
        tools,
        obligations: Object.entries(obligations).map(([id, rest]) => ({ id, ...rest })),
      })),
    );
  });

export function baselineText({ tools, obligations }: Baseline): string {
  const entries = sortedBy(obligations, ({ id }) => id).map(
    ({ id, tool, file, name, namespace, statementSha, statement, definitions }) =>
      [id, { tool, file, name, namespace, statementSha, statement, definitions }] as const,
  );
  return formatBaseline({
    tools: Object.fromEntries(sortedBy(Object.entries(tools), ([tool]) => tool)),
    obligations: Object.fromEntries(entries),
  });
}

/** Hashes that another version of a tool's rule made cannot be compared with ours. */
export function isEnforced({ tools }: Pick<Baseline, "tools">, tool: string): boolean {
  return tool in tools && tools[tool] === readerOfTool(tool)?.version;
}

export function enforcedIn(baseline: Baseline): Obligation[] {
  const tools = new Set(Object.keys(baseline.tools).filter((tool) => isEnforced(baseline, tool)));
  return baseline.obligations.filter(({ tool }) => tools.has(tool));
}
