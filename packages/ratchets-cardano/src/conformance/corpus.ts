// Runs a builder, and holds what it prints to the blueprints.
import { count, type Assessment, type Finding, type RatchetContext } from "@checkrein/contracts";
import { captureCommand, whyInconclusive } from "@checkrein/workspace";
import { statusOf, type Blueprint } from "../blueprint/parse.js";
import { MANIFEST, type Corpus } from "./manifest.js";

const TIMEOUT_MS = 600_000;
const MOST_SHOWN = 5;

type Outcome = Pick<Assessment, "findings" | "remarks">;

export async function checkCorpus(corpus: Corpus, blueprints: Blueprint[], context: RatchetContext): Promise<Outcome> {
  // It brings the CBOR library, which most stops do not need.
  const { conform, resolveTarget } = await import("./conform.js");
  const { validator, purpose, produce } = corpus;
  const subject = `the ${purpose} of ${validator}`;
  const red = (category: string, message: string, more: Partial<Finding>): Finding => {
    const id = `blueprint:${more.file ?? MANIFEST}:${validator}:${purpose}`;
    return { id, category, status: "red", file: MANIFEST, message, ...more };
  };

  const resolved = resolveTarget(blueprints, corpus);
  if (typeof resolved === "string")
    return {
      findings: [red("blueprint.missing", resolved, { fix: "Correct the corpus, or build the blueprint again." })],
    };
  if (resolved.some(({ forms }) => statusOf(forms).status === "broken")) {
    const message = `No value was checked, as ${subject} has a broken reference.`;
    return { findings: [red("blueprint.unchecked", message, { status: "unchecked" })] };
  }

  const { root: cwd, env, signal } = context;
  context.onProgress?.(`Producing values for ${subject}`);
  const { exit, stdout, output } = await captureCommand(produce, { cwd, env, signal, timeoutMs: TIMEOUT_MS });
  if (exit === null && signal?.aborted) {
    const message = `There was no time left to produce values for ${subject}.`;
    return { findings: [red("blueprint.producer", message, { status: "unchecked", gap: "NOT RUN" })] };
  }
  if (exit !== 0 || stdout.trim() === "") {
    const fault = exit === 0 ? "printed nothing" : (whyInconclusive(exit) ?? `failed (exit ${String(exit)})`);
    const detail = output.trim().split("\n").slice(-10).join("\n").slice(-2000) || undefined;
    const fix = `Make \`${[produce].flat().join(" ")}\` print one hex value a line.`;
    return { findings: [red("blueprint.producer", `The producer for ${subject} ${fault}.`, { detail, fix })] };
  }

  const results = conform(blueprints, corpus, stdout);
  const outcome: Required<Outcome> = { findings: [], remarks: [] };
  for (const { file, line } of resolved) {
    const own = results.filter((result) => result.file === file);
    const failures = own.filter((result) => result.result !== "conforms");
    if (failures.length === 0) {
      const opaque = own.reduce((sum, result) => sum + (result.result === "conforms" ? result.opaqueFields : 0), 0);
      outcome.remarks.push(
        `${file}: ${subject} fits ${count(own.length, "value")}, with ${count(opaque, "opaque field")}.`,
      );
      continue;
    }
    const isRefused = failures.some(({ result }) => result === "refused");
    const message = `${failures.length} of ${count(own.length, "value")} for ${subject} ${isRefused ? "did not conform" : "could not be checked"}.`;
    const detail = failures
      .slice(0, MOST_SHOWN)
      .map((each) => `line ${each.line}: ${each.result === "unchecked" ? "UNCHECKED " : ""}${each.message}`)
      .join("\n");
    const choice =
      resolved.length > 1 ? ' If it is for another blueprint, name that in the corpus\'s "blueprint".' : "";
    const fix = isRefused
      ? `Make the builder print what the validator reads, and nothing else.${choice}`
      : "Use only CIP-57's types and keywords in the blueprint.";
    outcome.findings.push(
      red(`blueprint.${isRefused ? "refused" : "unchecked"}`, message, { file, line, detail, fix }),
    );
  }
  return outcome;
}
