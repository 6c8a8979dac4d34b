// The verbs that spend nothing: new, check, diagram and compile.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { LOCAL_FOLDER, WORK_FILE, badUsage, count } from "@checkrein/contracts";
import { formatDiagnostic, toMermaid, toWorkflowScript, type Plan } from "@checkrein/graph-compiler";
import { makeIgnoredFolder, replaceFile, statIfPresent } from "@checkrein/workspace";
import { projectRoot, shortPath } from "../project.js";
import { oneLine, paint, printJson } from "../terminal.js";
import { argumentsIn, openCampaign, planOrComplain, type ArgumentFlags, type Campaign } from "./campaign.js";
import { requireMovedLedgers } from "./old-ledgers.js";

interface Flags {
  json?: boolean;
}

const figure = (amount: number): string => String(amount).replace(/\B(?=(?:\d{3})+$)/g, ",");

export function create(template: string, given: string | undefined, { json }: Flags): number {
  const root = projectRoot();
  const name = template === "review" ? WORK_FILE : `WORK.${template}.md`;
  const file = path.resolve(
    given ?? path.join(root, name === WORK_FILE && statIfPresent(path.join(root, name)) ? "WORK.review.md" : name),
  );
  const shown = shortPath(file, process.cwd());
  if (statIfPresent(file)) throw badUsage(`${shown} is there already. Name another file.`);
  replaceFile(file, fs.readFileSync(fileURLToPath(new URL(`plugin/templates/${name}`, import.meta.url))));
  if (json) printJson({ file: shown });
  else console.log(`Wrote ${shown}. Next: \`checkrein graph check ${shown}\`.`);
  return 0;
}

export function check(given: string | undefined, { json }: Flags): number {
  const campaign = openCampaign(projectRoot(), given);
  const { plan, file, diagnostics, cost, constants } = campaign;
  const [errors = [], warnings = []] = ["error", "warning"].map((wanted) =>
    diagnostics.filter(({ severity }) => severity === wanted),
  );
  if (json) {
    const imports = plan && Object.fromEntries(Object.entries(plan.imports).map(([id, { runId }]) => [id, runId]));
    printJson({
      ok: plan !== undefined,
      file,
      campaign: plan?.campaign,
      nodes: plan?.nodes.length,
      ...cost,
      constants,
      imports,
      errors,
      warnings,
    });
  } else {
    const verdict = paint(
      ["bold", plan ? "green" : "red"],
      `${count(errors.length, "error")}, ${count(warnings.length, "warning")}.`,
    );
    console.log(
      [...diagnostics.map((one) => oneLine(formatDiagnostic(one, file))), ...describeCost(campaign), verdict].join(
        "\n",
      ),
    );
  }
  return Number(!plan);
}

function describeCost({ plan, cost, constants }: Campaign): string[] {
  if (!cost) return [];
  const {
    planned,
    budget: { maxNodes, maxEstimatedTokens: ceiling },
    estimate: { total, calls, cold, cacheTtl },
  } = cost;
  const { prefix, warmShare, work, treeCheckWork, perPromptCharacter, scale, efforts, models } = constants;
  const weights = (table: Readonly<Record<string, number>>): string =>
    Object.entries(table)
      .map(([name, weight]) => `${oneLine(name)} ${weight}`)
      .join(", ");
  const imports = Object.entries(plan?.imports ?? {}).map(([id, { runId }]) => `${id} from ${runId}`);
  const rows = [
    ["Nodes", plan && String(plan.nodes.length)],
    ["Calls", `${figure(planned)} planned, of at most ${figure(maxNodes)}`],
    [
      "Estimate",
      `${figure(total)} tokens, ${ceiling ? `of at most ${figure(ceiling)}` : "with no ceiling"}: ${figure(calls)} calls with tree checks, ${figure(cold)} cold, cache ${cacheTtl}`,
    ],
    [
      "Assumes",
      `prefix ${figure(prefix)} (warm ×${warmShare}), work ${figure(work)}, tree check ${figure(treeCheckWork)}, ${perPromptCharacter} a prompt character, scale ${scale}`,
    ],
    ["", `efforts ${weights(efforts)}; models ${weights(models)}`],
    ["Imports", imports.join(", ")],
  ];
  return rows.flatMap(([label = "", text]) => (text ? paint("bold", label.padEnd(10)) + text : []));
}

export function diagram(given: string | undefined, { json }: Flags): number {
  const plan = planOrComplain(openCampaign(projectRoot(), given), json);
  if (!plan) return 1;
  if (json) printJson({ mermaid: toMermaid(plan) });
  else process.stdout.write(toMermaid(plan));
  return 0;
}

export async function compile(
  given: string | undefined,
  flags: Flags & ArgumentFlags & { out?: string; launch?: boolean },
): Promise<number> {
  const { out, launch, json } = flags;
  if (!launch && (flags.arg ?? flags.args) !== undefined)
    throw badUsage("Arguments are built into a script only with --launch.");
  const root = projectRoot();
  const plan = planOrComplain(openCampaign(root, given), json);
  if (!plan) return 1;
  if (launch) await requireMovedLedgers(root, plan);
  const script = toWorkflowScript(
    plan,
    launch ? await (await import("@checkrein/graph-runner")).sealLaunch(root, plan, argumentsIn(flags)) : undefined,
  );
  for (const limit of limitsOfScript(plan)) console.error(limit);
  if (out === "-") {
    process.stdout.write(script);
    return 0;
  }
  const name = plan.name.replace(/[^\w-]+/g, "-").slice(0, 80);
  const file = path.resolve(
    out ?? path.join(makeIgnoredFolder(path.join(root, LOCAL_FOLDER)), "graph", `${name}.graph.js`),
  );
  replaceFile(file, script);
  if (json) printJson({ script: file, planned: plan.planned, estimate: plan.estimate });
  else console.log(file);
  return 0;
}

function limitsOfScript({ nodes }: Plan): string[] {
  return nodes
    .filter((node) => node.kind === "agent")
    .flatMap(({ id, guards, binding }) => [
      ...(guards
        ? [`${id} is irreversible, and a script can store no intent before it. Fire it with \`checkrein graph run\`.`]
        : []),
      ...(binding.host ? [`${id} names a host, which only \`checkrein graph run\` can choose.`] : []),
    ]);
}
