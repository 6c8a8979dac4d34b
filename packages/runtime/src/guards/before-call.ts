// The verdict on one tool call, and the snapshot that goes with it.
import { count, describeError, strongest } from "@checkrein/contracts";
import type { Answer, GuardContext, HookContext, HookEvent, Prompt, ToolCall } from "@checkrein/contracts";
import { isIrreversible, type Judgement, type PolicyOptions } from "@checkrein/policy-core";
import { CONFIG_RULE, EXTENSIONS_RULE } from "../config.js";
import { unapprovedExtensions } from "../extensions/trust.js";
import { describeCall } from "../log/decisions.js";
import { shortfallOf } from "../undo/shortfall.js";
import { SnapshotStore, isEmpty } from "../undo/store.js";
import { expectCall } from "./expected-calls.js";
import type { ProjectPolicy } from "./policy.js";
import { filesToClaim, isSessionFile } from "./session-files.js";

interface Ruling {
  judgements: Judgement[];
  verdict: Prompt | null;
  /** The verdict puts a change to an extension to the user. */
  asksAboutExtension: boolean;
}

interface Saving {
  snapshotId?: string;
  savedFiles: string[];
  /** A sentence about what is not in the snapshot. */
  shortfall?: string;
}

/** Of the five seconds that a decision has. The rest is for starting, and for the last file that is being copied. */
const TIME_LIMIT_MS = 4000;
const MOST_REASONS = 8;

/** One refused file refuses a whole patch. `startedAt` is when work on the call began, by the real clock. */
export async function judgeCall(
  event: HookEvent<"before-tool">,
  policy: ProjectPolicy,
  context: HookContext,
  startedAt: number,
): Promise<Answer> {
  const { root, config, sessionRecords, projectRecords } = context;
  const { call } = event;
  const excused = new Set<string>();
  const excuse = (file: string): boolean => isSessionFile(file, sessionRecords) && excused.add(file).has(file);
  let ruling = ruleOn(event, policy, excuse);
  if (ruling.verdict?.kind === "block") return { verdict: ruling.verdict };

  const saving = await saveWhatIsAtRisk(call, ruling.judgements, context, startedAt + TIME_LIMIT_MS);
  const saved = new Set(saving?.savedFiles);
  // Losing the session's own file is silent only because it can be undone.
  if ([...excused].some((file) => !saved.has(file)))
    ruling = ruleOn(event, policy, (file) => saved.has(file) && excuse(file));

  const { judgements, verdict, asksAboutExtension } = ruling;
  expectCall(call, sessionRecords, {
    snapshotId: saving?.snapshotId,
    claimedFiles: filesToClaim(
      judgements.map(({ effects }) => effects),
      root,
      sessionRecords,
    ),
    // A yes to one edit must not bring an earlier, unapproved one in with it.
    coversExtensions: asksAboutExtension && unapprovedExtensions(root, projectRecords, config.extensions).length === 0,
  });

  if (verdict?.kind !== "ask") {
    return { ...(verdict && { verdict }), ...(saving?.shortfall && { notice: `checkrein: ${saving.shortfall}` }) };
  }
  const wayBack =
    saving?.snapshotId && `A snapshot was taken first: \`checkrein undo ${saving.snapshotId}\` restores it.`;
  return { verdict: { ...verdict, reason: [verdict.reason, wayBack, saving?.shortfall].filter(Boolean).join("\n") } };
}

function ruleOn(
  { call: { actions }, agentType, neverApproval }: HookEvent<"before-tool">,
  policy: ProjectPolicy,
  isExcused: PolicyOptions["isSessionFile"],
): Ruling {
  const judged = actions.map((action, at) => ({
    action,
    judgement: policy.judge(action, {
      isSessionFile: isExcused,
      caller: { agentType, neverApproval },
      siblings: { earlier: actions.slice(0, at), later: actions.slice(at + 1) },
    }),
  }));
  const named = (action: GuardContext, prompt: Prompt): Prompt => {
    const { filePath = "" } = action;
    const needsName = actions.length > 1 && !prompt.reason.includes(filePath);
    return needsName ? { ...prompt, reason: `${filePath}: ${prompt.reason}` } : prompt;
  };
  const prompts = judged.flatMap(({ action, judgement }) =>
    judgement.findings.map(({ prompt }) => named(action, prompt)),
  );
  const judgements = judged.map(({ judgement }) => judgement);
  const verdict = strongest(prompts);
  if (verdict?.kind !== "ask") return { judgements, verdict, asksAboutExtension: false };

  // A yes to these is what makes new rules apply, so they lead.
  const asks = prompts.filter(({ kind }) => kind === "ask");
  const [config, extension] = [CONFIG_RULE, EXTENSIONS_RULE].map((id) => asks.find(({ ruleId }) => ruleId === id));
  const lead = config ?? extension ?? verdict;
  // The user sees one ask and a yes runs the whole call, so it must say all that the call would do.
  const reasons = [...new Set([config, extension, ...asks].flatMap((prompt) => prompt?.reason ?? []))];
  const unlisted = reasons.splice(MOST_REASONS).length;
  if (unlisted > 0) reasons.push(`It has ${count(unlisted, "more finding")}.`);
  const ask = { ...lead, reason: reasons.join("\n"), ...(asks.some(isIrreversible) && { isIrreversible: true }) };
  return { judgements, verdict: ask, asksAboutExtension: Boolean(extension) };
}

/** Returns undefined if nothing is at risk. */
async function saveWhatIsAtRisk(
  call: ToolCall,
  judgements: readonly Judgement[],
  { projectRecords, env, now }: HookContext,
  deadline: number,
): Promise<Saving | undefined> {
  const paths = judgements.flatMap(({ atRisk }) => atRisk.paths);
  const commits = judgements.flatMap(({ atRisk }) => atRisk.commits);
  if (paths.length + commits.length === 0) return undefined;

  const store = new SnapshotStore(projectRecords);
  try {
    const snapshot = await store.take({ paths, commits }, { command: describeCall(call), now, env, deadline });
    store.prune(now);
    return {
      snapshotId: isEmpty(snapshot) ? undefined : snapshot.id,
      savedFiles: snapshot.files.map((file) => file.path),
      shortfall: shortfallOf(snapshot),
    };
  } catch (error) {
    return {
      savedFiles: [],
      shortfall: `No snapshot could be taken, so this cannot be undone: ${describeError(error)}`,
    };
  }
}
