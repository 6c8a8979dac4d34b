// Named guards: safety checks that must stay in the code, each with a test that fails without it.
import path from "node:path";
import { SABOTAGE_FOLDER, sabotageRemains } from "@checkrein/contracts";
import type { Assessment, Finding, Ratchet, RatchetContext, Sighting } from "@checkrein/contracts";
import { pendingSabotage, sha256 } from "@checkrein/workspace";
import { formatBaseline } from "../core/files.js";
import { acceptCommand } from "../core/loosened.js";
import { lineAt } from "../syntax.js";
import { faultsOf, readThrough } from "./faults.js";
import { BASELINE, MANIFEST, guardFinding, readGuards, type Guard } from "./files.js";
import { presenceOf } from "./presence.js";
import { standingOf } from "./verified.js";

const VERIFY = "`checkrein ratchet verify`";

export const guardsRatchet: Ratchet = {
  name: "guards",
  summary: "named safety checks, and the tests that prove them",
  files: [BASELINE.path, MANIFEST.path],
  // It answers for every sabotage run's journal, whoever left it.
  needsNoFile: true,
  check,
  async scan(context) {
    const found: Sighting[] = [];
    for (const entry of readGuards(context) ?? []) {
      const { file, contains } = entry.guard;
      const text = readThrough(context, file) ?? "";
      const presence = await presenceOf(contains, file, text);
      const line = presence && lineAt(text, presence.offset);
      found.push({
        category: "guard",
        file,
        line,
        text: `${entry.id} (${standingOf(entry, context)}): ${entry.protects}`,
      });
    }
    return { found, findings: leftSabotage(context) };
  },
  record(context, { mode }) {
    const [guards, baseline] = [readGuards(context), BASELINE.read(context)];
    const ids = new Set([...(guards ?? []).map(({ id }) => id), ...(mode === "tighten" ? (baseline?.ids ?? []) : [])]);
    const files = { [BASELINE.path]: formatBaseline({ ids: [...ids].sort() }) };
    return Promise.resolve((guards ?? baseline) ? { files } : undefined);
  },
  loosenings(file, before, after) {
    if (file === BASELINE.path) return removed(BASELINE.parse(before).ids, BASELINE.parse(after).ids);
    const [old, now] = [MANIFEST.parse(before).guards, MANIFEST.parse(after).guards];
    return [
      ...removed(idsOf(old), idsOf(now)),
      ...old.flatMap((entry) =>
        loosened(
          entry,
          now.find(({ id }) => id === entry.id),
        ),
      ),
    ];
  },
};

async function check(context: RatchetContext): Promise<Assessment> {
  // With a mutant in place, the guards would be judged on code that nobody wrote.
  const findings = leftSabotage(context);
  if (findings.length > 0) return { standing: "armed", findings };
  const [guards = [], baseline] = [readGuards(context), BASELINE.read(context)];
  if (guards.length === 0 && !baseline) return { standing: "dormant", findings };

  const isDue = (...files: string[]): boolean =>
    context.scope === "project" || context.change.files.some((file) => files.includes(file.path));
  if (baseline && isDue(MANIFEST.path, BASELINE.path)) findings.push(...removed(baseline.ids, idsOf(guards)));
  for (const entry of guards.filter(({ guard, proof }) => isDue(MANIFEST.path, guard.file, proof.file))) {
    const faults = await faultsOf(entry, context);
    findings.push(...(faults.length > 0 ? faults : doubts(entry, context)));
  }
  const fresh = idsOf(guards).filter((id) => !baseline?.ids.includes(id));
  const remarks =
    fresh.length > 0
      ? [`Record ${fresh.join(", ")} with \`checkrein ratchet baseline guards\`, so that none can be dropped unseen.`]
      : [];
  return { standing: "armed", findings, remarks };
}

function leftSabotage({ root }: RatchetContext): Finding[] {
  const pending = pendingSabotage(path.join(root, SABOTAGE_FOLDER));
  return pending ? [sabotageRemains(pending.file, VERIFY)] : [];
}

function doubts(entry: Guard, context: RatchetContext): Finding[] {
  const { id, expect } = entry;
  if (expect === undefined)
    return [guardFinding(id, "unproven", 'is unproven, as it has no "expect".', { status: "unchecked" })];
  const standing = standingOf(entry, context);
  if (standing === "proven") return [];
  const [problem, gap] = (
    {
      failed: ["was unproven when last verified", "UNCHECKED"],
      changed: ["was not verified since it changed", "STALE"],
      "never verified": ["was never verified in this clone", "UNCHECKED"],
    } as const
  )[standing];
  return [guardFinding(id, "unverified", `${problem}. Run ${VERIFY}.`, { status: "unchecked", gap })];
}

function idsOf(guards: Guard[]): string[] {
  return guards.map(({ id }) => id);
}

function removed(old: string[], now: string[]): Finding[] {
  const more = { fix: "Put its entry back.", accept: acceptCommand("guards") };
  return old
    .filter((id) => !now.includes(id))
    .map((id) => guardFinding(id, "removed", "was taken off the list.", more));
}

/** An entry may follow its files freely. Other text to look for needs a reason, as nothing shows it to be the same guard. */
function loosened(old: Guard, now: Guard | undefined): Finding[] {
  if (!now) return [];
  const [was, is] = [old.guard.contains, now.guard.contains];
  const problems = {
    redefined:
      !is.replace(/\s/g, "").includes(was.replace(/\s/g, "")) && `now looks for \`${is}\` in place of \`${was}\`.`,
    loosened:
      old.expect !== now.expect && old.expect?.includes(now.expect ?? "") && 'had its "expect" removed or cut short.',
  };
  return Object.entries(problems).flatMap(([kind, problem]) => {
    if (!problem) return [];
    const finding = guardFinding(old.id, kind, problem);
    // With the new text, so that accepting one wording does not accept the next.
    return { ...finding, id: `${finding.id}@${sha256(kind === "redefined" ? is : (now.expect ?? "")).slice(0, 8)}` };
  });
}
