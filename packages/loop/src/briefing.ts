// What an agent is told of the work when its session starts.
import { ago, clip, count, type HookContext } from "@checkrein/contracts";
import { confirmerOf, declaredChecks, readGateRows, readLastVerdict } from "@checkrein/done-gate/records";
import { readInbox } from "@checkrein/inbox";
import { findWorkFile } from "@checkrein/work-file/find";

type Context = Pick<HookContext, "root" | "config" | "now" | "projectRecords">;

interface Part {
  name: string;
  leads?: boolean;
  collect: (context: Context) => string | undefined | Promise<string | undefined>;
}

/** For the `parts` of the runtime's `briefing`. */
export const WORK_BRIEFING: readonly Part[] = [
  { name: "inbox", leads: true, collect: describeInbox },
  { name: "verdict", collect: describeVerdict },
  { name: "work", collect: describeWork },
];

function describeVerdict({ projectRecords, now }: Context): string | undefined {
  const last = readLastVerdict(projectRecords);
  if (!last) return undefined;
  if (last.status === "running")
    return `The gate's last run here began ${ago(last.at, now)}, and has given no verdict.`;
  const word = { pass: "DONE", fail: "NOT DONE", unverified: "NOT VERIFIED" }[last.status];
  return `The gate's last verdict here, ${ago(last.at, now)}: ${word}. ${clip(last.summary ?? "", 300)}`.trimEnd();
}

function describeInbox({ root }: Context): string | undefined {
  const { open } = readInbox(root);
  if (open.length === 0) return undefined;
  const mismatches = open.filter(({ kind }) => kind === "attest-mismatch").length;
  const claims = mismatches > 0 ? ` Claims that the attestations contradict: ${mismatches}.` : "";
  return `The inbox holds ${count(open.length, "item")} for a person, which \`checkrein inbox\` lists.${claims}`;
}

async function describeWork({ root, config, projectRecords }: Context): Promise<string | undefined> {
  if (!findWorkFile(root)) return undefined;
  const { digestOf, readWorkFile } = await import("@checkrein/work-file");
  const work = readWorkFile(root);
  if (!work) return undefined;
  const gateRows = readGateRows(projectRecords);
  const evidence = config.work.evidence === "local" ? [...gateRows, ...work.evidence] : work.evidence;
  const checks = declaredChecks(root, config)
    .filter(({ when }) => when === "stop")
    .map(({ name }) => name);
  const gate =
    checks.length > 0
      ? `The gate is live. Its checks: ${checks.join(", ")}.`
      : "The gate is dormant, as it has no check to run.";
  return `${gate}\n${digestOf({ ...work, evidence }, confirmerOf(gateRows))}`;
}
