// The strongest comparison: both sides answer generated inputs identically.
import { badUsage, count, type Environment, type Finding, type ProjectContext } from "@checkrein/contracts";
import { quoteForShell } from "@checkrein/workspace";
import { blame, couldNotRun, note, red, type Outcome } from "../findings.js";
import { SIDES, type Differential, type Pair } from "../manifest.js";
import { generateCases } from "./cases.js";
import { compareAll, type Result } from "./compare.js";
import { excerpt } from "./excerpts.js";

const SHOWN_CASES = 5;

export type Overrides = Partial<Pick<Differential, "seed" | "cases">>;

export async function runDifferential(
  pair: Pair,
  declared: Differential,
  context: ProjectContext,
  overrides: Overrides = {},
): Promise<Outcome> {
  const [cases = declared.cases, setBy] =
    overrides.cases === undefined ? countIn(context.env) : [overrides.cases, "--cases"];
  const plan = { ...declared, cases, seed: overrides.seed ?? declared.seed };
  context.onProgress?.(`${pair.id}: comparing ${count(cases, "case")}`);
  const outcome = await compareSides(pair, plan, context);
  if (cases >= declared.cases) return outcome;
  const message = `${setBy ?? ""} cut the differential to ${cases} of its ${declared.cases} cases.`;
  return { ...outcome, findings: [...outcome.findings, note(pair, "fewer_cases", { message, status: "unchecked" })] };
}

function countIn(env: Environment): [cases?: number, variable?: string] {
  const variable = ["CHECKREIN_PAIR_CASES", "FPL_PAIR_CASES"].find((name) => env[name]);
  if (variable === undefined) return [];
  if (/^[1-9]\d*$/.test(env[variable] ?? "")) return [Number(env[variable]), variable];
  throw badUsage(`${variable} must be a whole number of 1 or more, but is "${env[variable] ?? ""}".`);
}

async function compareSides(pair: Pair, plan: Differential, context: ProjectContext): Promise<Outcome> {
  const generated = await generateCases(plan, context);
  if ("problem" in generated) return couldNotRun(pair, "differential", generated.problem, generated.detail);
  const results = await compareAll(generated.cases, plan, context);
  const [first, last] = [results[0], results.at(-1)];
  if (last?.kind === "broken") {
    const input = `input: ${excerpt(generated.cases[results.length - 1] ?? Buffer.of())}`;
    return couldNotRun(pair, "differential", last.problem, [input, last.detail].filter(Boolean).join("\n"));
  }
  for (const side of SIDES) {
    const [lack, ...others] = results.map((result) => (result.kind === "broken" ? undefined : result.lacks[side]));
    if (!lack || others.some((other) => other?.fingerprint !== lack.fingerprint)) continue;
    const problem = `the ${side} (\`${plan[`${side}Run`]}\`) failed on every case, for something that is missing or not built`;
    return couldNotRun(pair, "differential", problem, lack.line);
  }
  if (first?.kind !== "same" || results.some(({ kind }) => kind === "different"))
    return { kind: "diverged", findings: [divergence(pair, plan, generated.cases, results)] };

  const isUniform = results.every((result) => result.kind === "same" && result.fingerprint === first.fingerprint);
  if (isUniform && first.exit !== 0)
    return couldNotRun(
      pair,
      "differential",
      `both sides failed in the same way on every case (exit ${first.exit})`,
      first.stderr,
    );
  const message = "every case gave the same result, so the generator probably never reaches the logic.";
  return {
    kind: "agreed",
    findings: isUniform ? [note(pair, "uniform", { message })] : [],
    remark: `${pair.id}: the sides agree on ${plan.cases} cases (seed ${plan.seed}).`,
  };
}

function divergence(pair: Pair, { seed, cases: total }: Differential, cases: Buffer[], results: Result[]): Finding {
  const differing = results.flatMap((result, index) =>
    result.kind === "different"
      ? [[`case ${index + 1}: ${excerpt(cases[index] ?? Buffer.of())}`, ...result.lines].join("\n  ")]
      : [],
  );
  const { subject, fix } = blame(pair);
  return red(pair, "differential", {
    message: `${subject} on ${differing.length} of ${total} cases.`,
    detail: differing.slice(0, SHOWN_CASES).join("\n"),
    fix: `${fix} Reproduce it with: checkrein pairs check ${quoteForShell(pair.id)} --seed ${seed} --cases ${total}`,
  });
}
