// A validator can be correct and still impossible to submit.
import path from "node:path";
import { CONFIG_FILE, CheckreinError, isExpectedError } from "@checkrein/contracts";
import type { Assessment, Finding, Ratchet, RatchetContext, Sighting } from "@checkrein/contracts";
import { readTextFile } from "@checkrein/workspace";
import { allBlueprints, changedBlueprints, type Blueprints } from "../blueprint/find.js";
import { parseBlueprint } from "../blueprint/parse.js";
import { MAINNET_LIMITS, parseProtocolParams, shareOf, withCommas, type Limits } from "./limits.js";
import { MANIFEST, loosenings, readManifest, type Manifest } from "./manifest.js";
import { idOf, oversize, scriptsOf, withoutCode, type Script } from "./sizes.js";
import { judgeUnits, parseAikenUnits, type Measurement } from "./units.js";

interface Budget {
  scripts: Script[];
  found: Sighting[];
  findings: Finding[];
  remarks: string[];
}

export const budgetRatchet: Ratchet = {
  name: "budget",
  summary: "Cardano scripts that are too large or costly to submit",
  files: [MANIFEST],
  needsNoFile: true,
  loosenings,
  async scan(context) {
    const { found, findings, remarks } = budgetOf(await allBlueprints(context), readManifest(context.root), context);
    return { found, findings, remarks };
  },
  async check(context): Promise<Assessment> {
    const manifest = readManifest(context.root);
    const isWhole = context.scope === "project" || changesLimits(context, manifest);
    const blueprints = await (isWhole ? allBlueprints : changedBlueprints)(context);
    const { scripts, found, findings, remarks } = budgetOf(blueprints, manifest, context);
    return {
      standing: blueprints.blueprints.length > 0 ? "armed" : "dormant",
      findings: isWhole ? findings : await withoutOldFaults(findings, scripts, context),
      remarks: [...found.map(({ file, text }) => `${file}: ${text}`), ...remarks],
    };
  },
};

function changesLimits({ root, change, config }: RatchetContext, manifest: Manifest | undefined): boolean {
  const { protocolParams } = config.ratchets;
  const params = protocolParams && path.relative(root, path.resolve(root, protocolParams)).replaceAll(path.sep, "/");
  const sources = [MANIFEST, manifest?.aikenTests, params, params && CONFIG_FILE];
  return change.files.some((file) => sources.includes(file.path));
}

function budgetOf(
  { blueprints, findings }: Blueprints,
  manifest: Manifest | undefined,
  context: RatchetContext,
): Budget {
  if (blueprints.length === 0) return { scripts: [], found: [], findings, remarks: [] };
  const limits = limitsOf(context);
  const { maxScriptBytes } = manifest ?? {};
  const largest = Math.min(limits.maxTxSize, maxScriptBytes ?? Infinity);
  const scripts = blueprints.flatMap(scriptsOf).sort((a, b) => b.bytes - a.bytes);
  const found = scripts.map((script): Sighting => {
    const { file, line, titles, bytes, isLowerBound } = script;
    const bound = isLowerBound ? " (a lower bound, as parameters are yet to be applied)" : "";
    const text = `${withCommas(bytes)} bytes, ${shareOf(bytes, largest)} of the limit${bound}: ${titles.join(", ")}`;
    return { category: "budget.script", file, line, text, id: idOf(script) };
  });
  const units = judgeUnits(measurementsOf(manifest ?? {}, context), limits);
  const [size, mem, steps] = [limits.maxTxSize, limits.mem, limits.steps].map(withCommas);
  return {
    scripts,
    found,
    findings: [
      ...findings,
      ...scripts.flatMap((script) => oversize(script, limits, maxScriptBytes) ?? []),
      ...blueprints.flatMap(withoutCode),
      ...units.findings,
    ],
    remarks: [
      ...units.remarks,
      `Limits (${limits.source}): ${size} bytes, ${mem} memory units, ${steps} CPU steps.`,
      maxScriptBytes === undefined
        ? `No headroom is kept for the rest of a transaction. To keep some, set "maxScriptBytes" in ${MANIFEST}.`
        : `${MANIFEST} allows a script ${withCommas(maxScriptBytes)} bytes.`,
    ],
  };
}

function limitsOf({ root, config }: RatchetContext): Limits {
  const name = config.ratchets.protocolParams;
  if (name === undefined) return MAINNET_LIMITS;
  const text = readTextFile(path.resolve(root, name));
  if (text !== undefined) return parseProtocolParams({ name, text });
  const message = `There is no file ${name}. Write it with \`cardano-cli query protocol-parameters\`.`;
  throw new CheckreinError("CHECKREIN_BAD_FILE", message);
}

/** The tests' output is often ignored by git, so a clone may not have it yet. */
function measurementsOf({ exUnits, aikenTests: name }: Manifest, context: RatchetContext): Measurement[] {
  const text = name === undefined ? undefined : context.read(name);
  const tests = name === undefined || text === undefined ? [] : parseAikenUnits({ name, text });
  return [{ file: MANIFEST, ...exUnits }, ...tests];
}

/** With the limits and measurements as they were, a stop answers only for the scripts that it changed. */
async function withoutOldFaults(findings: Finding[], scripts: Script[], context: RatchetContext): Promise<Finding[]> {
  const touched = new Set<string>();
  for (const file of new Set(findings.filter(({ status }) => status === "red").map((finding) => finding.file))) {
    const own = scripts.filter((script) => script.file === file);
    const old = own.length > 0 ? codesIn(file, await context.change.base.read(file, Infinity)) : [];
    for (const script of own) if (!old.includes(script.compiledCode)) touched.add(idOf(script));
  }
  return findings.map((finding) =>
    finding.status !== "red" || touched.has(finding.id)
      ? finding
      : { ...finding, status: "note", message: `${finding.message} That was so before this change.`, fix: undefined },
  );
}

/** A blueprint that could not be read excuses no script. */
function codesIn(name: string, text: string | undefined): (string | undefined)[] {
  try {
    return (
      (text === undefined ? undefined : parseBlueprint({ name, text }))?.validators.map((each) => each.compiledCode) ??
      []
    );
  } catch (error) {
    if (isExpectedError(error)) return [];
    throw error;
  }
}
