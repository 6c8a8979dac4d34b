// The compaction gate: a summary keeps what was done, and drops why.
import path from "node:path";
import { formatPrompt, type Answer, type HookContext, type HookEvent, type Prompt } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { listFolder, statIfPresent } from "@checkrein/workspace";
import { readWorkFile, type WorkFile } from "@checkrein/work-file";
import * as z from "zod/mini";
import { isCode } from "../paths.js";
import { openSnapshots } from "../session.js";
import { isStatedSince } from "./statement.js";
import { hasWrittenSince, howToWriteItDown, readMark, setMark } from "./window.js";

interface Window {
  work: WorkFile;
  tree: string | undefined;
  /** Also where that cannot be known. */
  codeChanged: boolean;
  /** How the reasons were kept, if they were. */
  keptBy: "written" | "nothing-decided" | undefined;
}

const SNAPSHOT_MS = 20_000;
const REFUSED = "compaction/refused";
/** Set from an allowed compaction until the agent wakes from it. */
const UNDER_WAY = "compaction/under-way";
const LAST = "compaction/last";
/** The files that hosts load into every session. */
const INSTRUCTION_FILES = ["AGENTS.md", "CLAUDE.md", "CLAUDE.local.md", "GEMINI.md"];

const flagFormat = recordFormat(1, () => z.object({}));
const lastFormat = recordFormat(1, () =>
  z.object({
    when: z.number(),
    reason: z.string(),
    codeChanged: z.boolean(),
    flushed: z.boolean(),
    blocked: z.boolean(),
  }),
);

const LOST =
  "Code was changed before this compaction, and the reasons were not written down. They are gone: what the summary " +
  "says of them is unverified, and only the code and its tests can rebuild them.";

export async function judgeCompaction(
  { notebooks }: HookEvent<"before-compaction">,
  context: HookContext,
  agentFolders: readonly string[],
): Promise<Answer | undefined> {
  const { config, sessionRecords } = context;
  const window = await lookBack(context, notebooks, agentFolders);
  if (!window) return undefined;
  const wouldLose = window.codeChanged && !window.keptBy;
  if (wouldLose && config.work.compaction === "block" && !sessionRecords.has(REFUSED)) {
    // If this throws the compaction goes ahead, since a refusal that is not remembered would come every time.
    sessionRecords.write(REFUSED, flagFormat, {});
    const refusal = refusalFor(window.work);
    // The host shows a refusal to the person at most, and it is the agent that has to write.
    return { verdict: refusal, context: formatPrompt({ ...refusal, kind: "inform" }) };
  }
  close(context, window);
  sessionRecords.write(UNDER_WAY, flagFormat, {});
  return wouldLose
    ? { notice: `checkrein: compacting, though ${window.work.name} does not say why the code changed.` }
    : undefined;
}

/** Tells the agent what it has lost. On most hosts this is the first that checkrein hears of a compaction. */
export async function afterCompaction(
  context: HookContext,
  agentFolders: readonly string[],
): Promise<Answer | undefined> {
  const { sessionRecords } = context;
  if (!sessionRecords.remove(UNDER_WAY)) {
    const window = await lookBack(context, [], agentFolders);
    if (!window) return undefined;
    close(context, window);
  }
  const last = sessionRecords.read(LAST, lastFormat);
  return last?.codeChanged && !last.flushed ? { context: LOST } : undefined;
}

async function lookBack(
  context: HookContext,
  notebooks: readonly string[],
  agentFolders: readonly string[],
): Promise<Window | undefined> {
  const { root, config } = context;
  const [work, mark] = [readWorkFile(root), readMark(context, "window")];
  if (!work || !mark || config.work.compaction === "off") return undefined;

  const snapshots = openSnapshots(context, AbortSignal.timeout(SNAPSHOT_MS));
  const tree = await snapshots?.take();
  const changes =
    mark.tree && tree && (await snapshots?.canRead(mark.tree)) && (await snapshots?.diff(mark.tree, tree));
  const codeChanged = !changes || changes.some((change) => isCode(change.path, agentFolders));

  const instructions = [...INSTRUCTION_FILES, context.adapter?.instructionsFile ?? []].flat();
  const memories = [...instructions.map((name) => path.join(root, name)), ...notebooks.flatMap(filesIn)];
  const hasWritten =
    hasWrittenSince(mark, work) || memories.some((file) => (statIfPresent(file)?.mtimeMs ?? 0) > mark.at);
  const keptBy = hasWritten ? "written" : isStatedSince(root, mark.at) ? "nothing-decided" : undefined;
  return { work, tree, codeChanged, keptBy };
}

function filesIn(folder: string): string[] {
  const names = listFolder(folder);
  return names.filter((name) => !name.startsWith(".")).map((name) => path.join(folder, name));
}

function close(context: HookContext, { tree, codeChanged, keptBy }: Window): void {
  const { sessionRecords, now } = context;
  const blocked = sessionRecords.remove(REFUSED);
  const reason = keptBy ?? (!codeChanged ? "no-code-changed" : blocked ? "refused-once" : "not-refusable");
  sessionRecords.write(LAST, lastFormat, { when: now, reason, codeChanged, flushed: keptBy !== undefined, blocked });
  setMark(context, "window", tree);
}

function refusalFor(work: WorkFile): Prompt {
  return {
    kind: "block",
    title: "Compaction is put off once",
    reason: `Code has changed, and ${work.name} does not say why. The next compaction goes ahead, and drops the reasons.`,
    actions: howToWriteItDown(work),
  };
}
