import type { EstimateConstants } from "@checkrein/contracts";
import { Draft } from "./checks/draft.js";
import { applyRules } from "./checks/rules.js";
import type { Diagnostic, Report } from "./diagnostics.js";
import { fieldOf, listOf } from "./engine/json.js";
import { DEFAULT_CONSTANTS } from "./estimate.js";
import { readBlock } from "./ir/block.js";
import { checkShape, reportUnsupported } from "./ir/shape.js";
import type { Plan } from "./plan.js";
import { toPlan } from "./planning.js";
import type { Surroundings } from "./surroundings.js";

export interface Compilation {
  /** Undefined if there is an error. */
  plan?: Plan;
  /** Every error and warning, by line. */
  diagnostics: Diagnostic[];
  /** What the campaign would cost. Set also if its only errors are that this is too much. */
  cost?: Pick<Plan, "planned" | "estimate" | "budget">;
  /** What the estimate assumes. */
  constants: EstimateConstants;
}

/** Checks the campaign in a work file's text. The same text and surroundings give the same plan. */
export function compileCampaign(workFile: string, surroundings: Surroundings = {}): Compilation {
  const { efforts, models, ...others } = surroundings.constants ?? {};
  const constants = {
    ...DEFAULT_CONSTANTS,
    ...others,
    efforts: { ...DEFAULT_CONSTANTS.efforts, ...efforts },
    models: { ...DEFAULT_CONSTANTS.models, ...models },
  };
  const block = readBlock(workFile);
  if ("code" in block) return { diagnostics: [block], constants };

  const found = new Map<string, Diagnostic>();
  const report: Report = (code, path, message, fix) => {
    const id = path[0] === "nodes" ? fieldOf(listOf(fieldOf(block.value, "nodes"))[Number(path[1])], "id") : undefined;
    const diagnostic: Diagnostic = {
      code,
      severity: code.startsWith("E") ? "error" : "warning",
      line: path[0] === "header" ? 1 : block.lineOf(path),
      ...(typeof id === "string" && { node: id }),
      message,
      fix,
    };
    found.set(JSON.stringify(diagnostic), diagnostic);
  };
  if ("CONTRACTS" in block.header) reportUnsupported(report, "E1", ["header"], "The CONTRACTS: header");
  const draft = new Draft(checkShape(block.value, report), surroundings, report);
  applyRules(draft);
  const plan = toPlan(draft, constants);
  checkBudget(plan, report);

  const diagnostics = [...found.values()].sort((a, b) => a.line - b.line);
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const { planned, estimate, budget } = plan;
  return {
    // Through JSON, so that the runner gets exactly what a script embeds.
    ...(errors.length === 0 && { plan: JSON.parse(JSON.stringify(plan)) as Plan }),
    ...(errors.every(({ code }) => code === "E21") && { cost: { planned, estimate, budget } }),
    diagnostics,
    constants,
  };
}

function checkBudget(
  { planned, estimate: { total }, budget: { maxNodes, maxEstimatedTokens = Infinity } }: Plan,
  report: Report,
): void {
  if (planned > maxNodes)
    report(
      "E21",
      ["budget", "maxNodes"],
      `It plans ${planned} calls, and may make ${maxNodes}.`,
      `Raise "maxNodes" to ${planned}, or use fewer workers, rounds or refuters.`,
    );
  if (total > maxEstimatedTokens)
    report(
      "E21",
      ["budget", "maxEstimatedTokens"],
      `It is estimated at ${total} tokens, above the ceiling of ${maxEstimatedTokens}.`,
      "Make it cheaper, or raise the ceiling. One that was set for fluxpoint may need raising, as that estimates less under a 1h cache.",
    );
}
