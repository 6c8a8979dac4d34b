// Measures the mutation score of HEAD, and records it unless it is weaker.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, badUsage, listSome, type Finding, type RatchetContext } from "@checkrein/contracts";
import { inboxId, resolveInboxItem } from "@checkrein/inbox";
import { git, quoteForShell, statIfPresent } from "@checkrein/workspace";
import { requireReason } from "../core/acceptances.js";
import { formatBaseline, sortedBy } from "../core/files.js";
import { saveRecording, type RecordReport } from "../core/record.js";
import { newSurvivors, weakenings } from "./compare.js";
import { MANIFEST, RECORD, readManifest, scoreOf } from "./files.js";
import type { Counts, Figures, Manifest, MutationRecord, Survivor } from "./files.js";
import { sourcesShaOf } from "./freshness.js";
import { MEASURE, STALE_ITEM, mutationRatchet, summaryOf } from "./index.js";
import { parseReport, type Report } from "./reports.js";
import { invocationOf, runTool } from "./tools.js";

const MOST_SURVIVORS = 50;

export interface MeasureRequest {
  /** A report that was made elsewhere, and the full hash of the commit that it was made from. */
  from?: { report: string; head: string };
  /** Why a weaker score is right. */
  reason?: string;
}

/** `checkrein ratchet measure`. */
export async function measureMutation(
  context: RatchetContext,
  { from, reason }: MeasureRequest = {},
): Promise<RecordReport> {
  if (reason !== undefined) requireReason(reason);
  const { root } = context;
  const manifest = readManifest(context);
  if (!manifest) {
    const message = `There is no ${MANIFEST.path}. Commit one that holds {"version": 1, "tool": "stryker"}, or "cargo-mutants".`;
    throw badUsage(message);
  }
  const old = RECORD.read(context);
  const invocation = invocationOf(manifest);
  const file = path.resolve(root, from?.report ?? invocation.report);
  const name = path.relative(root, file).replaceAll(path.sep, "/");
  const outputs = [...invocation.outputs, name, RECORD.path];

  const headSha = await cleanHead(outputs, context);
  if (!from) await runTool(manifest, context);
  if ((from?.head.toLowerCase() ?? (await cleanHead(outputs, context))) !== headSha) {
    const problem = from ? `--from-head must be the full hash of HEAD, ${headSha}` : "HEAD moved during the run";
    throw new CheckreinError(
      "CHECKREIN_WRONG_COMMIT",
      `${problem}. A score counts only for the commit that it was measured on.`,
    );
  }
  if (!statIfPresent(file)?.isFile()) throw badUsage(`There is no report ${file}. Check the path.`);

  const report = parseReport(manifest.tool, { name, text: fs.readFileSync(file, "utf8") });
  const { record, survivors } = await recordOf(report, { manifest, headSha, old }, context);
  const fresh = old ? newSurvivors(old, record, survivors).map((each) => `${each.file}:${each.line} ${each.what}`) : [];
  const shown = fresh.slice(0, MOST_SURVIVORS).map((survivor) => `New survivor: ${survivor}`);
  const weaker = (old ? weakenings(old, record) : []).map((finding, at): Finding => ({
    ...finding,
    ...(at === 0 && { detail: shown.join("\n") || undefined }),
    fix: /score$|survived$/.test(finding.id)
      ? "Add tests that fail on the new survivors."
      : "Mutate all that was mutated before.",
    // This reuses the report, which may have taken hours.
    accept: `${MEASURE} --from ${quoteForShell(file)} --from-head ${headSha} --accept`,
  }));
  if (old && reason !== undefined && weaker.length > 0)
    record.acceptedWeaker = { reason: reason.trim(), from: figuresOf(old) };

  const recording = {
    files: { [RECORD.path]: formatBaseline(record) },
    weakenings: weaker,
    remarks: [summaryOf(record), ...shown],
  };
  const saved = await saveRecording(mutationRatchet, context, recording, reason);
  if (saved.outcome !== "refused") resolveInboxItem(root, inboxId(STALE_ITEM));
  return saved;
}

/** HEAD, if the tree differs from it in nothing but `outputs`. */
async function cleanHead(outputs: string[], { root: cwd, env }: RatchetContext): Promise<string> {
  const status = await git(["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"], { cwd, env });
  const isOutput = (file: string): boolean => outputs.some((output) => `${file}/`.startsWith(`${output}/`));
  const dirty = status
    .split("\0")
    .map((entry) => entry.slice(3))
    .filter((file) => file !== "" && !isOutput(file));
  if (dirty.length === 0) return (await git(["rev-parse", "HEAD"], { cwd, env })).trim();
  const message = `A score is recorded for a commit, so the tree must be clean. Commit, stash or ignore ${listSome(dirty)}.`;
  throw new CheckreinError("CHECKREIN_DIRTY_TREE", message);
}

async function recordOf(
  { mutants: reported, ...report }: Report,
  { manifest, headSha, old }: { manifest: Manifest; headSha: string; old?: MutationRecord },
  context: RatchetContext,
): Promise<{ record: MutationRecord; survivors: Survivor[] }> {
  const { root } = context;
  const fromRoot = (file: string): string =>
    path.relative(root, path.resolve(root, manifest.workDir, file.replaceAll("\\", "/"))).replaceAll(path.sep, "/");
  const mutants = sortedBy(
    reported.map((mutant) => ({ ...mutant, file: fromRoot(mutant.file) })),
    ({ file, line, what }) => `${file}\0${String(line).padStart(9)}${what}`,
  );
  const files = new Map<string, Counts>();
  for (const { file, hasSurvived } of mutants) {
    const counts = files.get(file) ?? { killed: 0, survived: 0 };
    counts[hasSurvived ? "survived" : "killed"]++;
    files.set(file, counts);
  }
  const survivors = mutants.flatMap(({ hasSurvived, ...survivor }) => (hasSurvived ? survivor : []));
  const known = [...Object.keys(old?.files ?? {}), ...(old?.deletedFiles ?? [])];
  const record: MutationRecord = {
    tool: manifest.tool,
    toolVersion: report.toolVersion,
    ...figuresOf({ ...report, score: scoreOf(report), scored: report.killed + report.survived }),
    unviable: report.unviable,
    timeout: report.timeout,
    survivors: survivors.slice(0, MOST_SURVIVORS),
    files: Object.fromEntries(files),
    deletedFiles: known.filter((file) => !files.has(file) && !fs.existsSync(path.join(root, file))).sort(),
    sourcesSha: await sourcesShaOf([...files.keys()], manifest.workDir, context),
    headSha,
    when: new Date().toISOString(),
  };
  return { record, survivors };
}

function figuresOf({ score, killed, survived, scored, ignored }: Figures): Figures {
  return { score, killed, survived, scored, ignored };
}
