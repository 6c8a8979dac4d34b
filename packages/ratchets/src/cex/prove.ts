// Shows that a pin can tell broken code from fixed. Every run is in a scratch tree, so the project is never touched.
import path from "node:path";
import { CheckreinError, PROJECT_FOLDER, type RatchetContext } from "@checkrein/contracts";
import {
  Snapshots,
  decodeText,
  packageOf,
  quoteForShell,
  requireRepository,
  runCommand,
  runSabotage,
  scratchTrees,
  whyInconclusive,
  withTempFolder,
} from "@checkrein/workspace";
import type { CommandResult, FileChange, Sabotage, ScratchTree } from "@checkrein/workspace";
import { readOutput, showsFailed } from "./ingest.js";
import { isPinned, readLedger, rowNamed, updateRow, type PinnedRow } from "./ledger.js";
import { plainOutput } from "./output.js";
import { closeInboxItem, refused, type CexRefusal, type CexUpdate } from "./pin.js";
import { judgePin, type SoundPin } from "./pins/judge.js";
import type { TestCommand } from "./pins/language.js";

export interface ProveRequest {
  /** The shell line that runs the test, from the root. It takes `{file}` and `{test}`. */
  run?: string;
  /** Stands in for failing code that was never committed. */
  sabotage?: Sabotage;
}

interface Proof extends SoundPin {
  row: PinnedRow;
  command: TestCommand;
  context: RatchetContext;
  snapshots: Snapshots;
  /** An empty folder. */
  folder: string;
}

const TIMEOUT_MS = 900_000;
const SABOTAGE_FLAGS = "--sabotage <file> --find <fixed code> --replace <broken code>";
const RUN_FLAG = "--run '<command>', which takes {file} and {test}";

export async function provePin(
  context: RatchetContext,
  id: string,
  request: ProveRequest = {},
): Promise<CexUpdate | CexRefusal> {
  const { root, env, change, signal } = context;
  const row = rowNamed(readLedger(root), id);
  if (!isPinned(row)) {
    return refused({ problem: `${id} has no test to prove.`, fix: "Give its --file and --test-name too." });
  }
  const sound = await judgePin(row, row.pin, context);
  if ("problem" in sound) return refused(sound);
  const command =
    request.run === undefined
      ? await sound.tool.pins.command(row.pin, sound.source, context)
      : filled(request.run, row);
  if (!command) return refused({ problem: `The runner of ${row.pin.file} is not known.`, fix: `Give ${RUN_FLAG}.` });

  const listed = new Set(await change.current.list());
  const { sabotage } = request;
  const refusal = await withTempFolder((folder) => {
    const store = path.join(folder, "objects");
    const snapshots = new Snapshots(requireRepository(root), {
      store,
      env,
      signal,
      isDisposable: (file) => !listed.has(file),
    });
    const proof = { ...sound, row, command, context, snapshots, folder };
    return sabotage ? failsWhenSabotaged(proof, sabotage) : failsOnEarlierCode(proof);
  });
  if (refusal) return refusal;

  const proof = { when: new Date().toISOString(), ...(sabotage ? { sabotage } : { failedAt: row.headSha }) };
  const fixed = await updateRow(root, id, (latest) => {
    if (JSON.stringify(latest) === JSON.stringify(row)) return { ...row, status: "fixed", pin: { ...row.pin, proof } };
    throw new CheckreinError("CHECKREIN_CHANGED_MEANWHILE", `${id} changed while it was being proved. Prove it again.`);
  });
  closeInboxItem(root, id);
  return { outcome: "fixed", row: fixed };
}

function filled(run: string, { pin }: PinnedRow): TestCommand {
  const fill = (_: string, name: string): string => quoteForShell(name === "file" ? pin.file : pin.testName);
  return { run: run.replace(/\{(file|test)\}/g, fill), folder: "." };
}

async function failsOnEarlierCode(proof: Proof): Promise<CexRefusal | undefined> {
  const { row, snapshots, context } = proof;
  const standIn = `If the failing code was never committed, put the bug back with ${SABOTAGE_FLAGS}.`;
  const commit = row.headSha ? await snapshots.resolve(row.headSha) : undefined;
  if (commit === undefined) {
    return refused({
      problem: `This clone lacks the commit at which ${row.cexId} was found.`,
      fix: `Fetch it. ${standIn}`,
    });
  }
  const [then, today] = [await snapshots.treeOf(commit), await snapshots.take()];
  const changes = await snapshots.diff(then, today);
  const code = changes.filter((file) => context.change.roleOf(file.path) === "code");
  const layOut = await treesOf(
    proof,
    today,
    code.map((file) => file.path),
  );

  const now = await runTest(proof, await layOut(today), "today's code");
  if (now.exit !== 0) return doesNotPass(proof, now);

  const earlier = `the code of ${commit.slice(0, 10)}`;
  const scratch = await layOut(await withTodaysTest(proof, then, changes));
  return whyUnproved(proof, scratch, await runTest(proof, scratch, earlier), { on: earlier, standIn });
}

/** The earlier tree with today's tests and their helpers. Code that shares a file with the pin stays as it was. */
async function withTodaysTest(proof: Proof, then: string, changes: FileChange[]): Promise<string> {
  const { snapshots, context, tool, source, test, row } = proof;
  const isCarried = ({ path: file }: FileChange): boolean =>
    file === source.path || context.change.roleOf(file).startsWith("test");
  const entries = new Map(changes.filter(isCarried).map(({ path: file, after }) => [file, after]));
  const [blob] = await snapshots.read([`${then}:${source.path}`]);
  if (blob && tool.pins.graft) {
    const earlier = decodeText(blob).replace(/^\uFEFF/, "");
    const [old] = (await tool.pins.testsNamed(row.pin.testName, { ...source, text: earlier })) ?? [];
    const rest = old ? earlier.slice(0, old.start) + earlier.slice(old.end) : earlier;
    entries.set(source.path, { mode: "100644", id: await snapshots.store(await tool.pins.graft(rest, source, test)) });
  }
  return snapshots.edit(then, entries);
}

async function failsWhenSabotaged(proof: Proof, sabotage: Sabotage): Promise<CexRefusal | undefined> {
  const { snapshots, folder, source, test, tool } = proof;
  const at = sabotage.file === source.path ? source.text.indexOf(sabotage.find) : -1;
  if (at >= 0 && (!tool.pins.graft || (at < test.end && at + sabotage.find.length > test.start))) {
    return refused({ problem: "The sabotage changes the test itself.", fix: "Break the code that it tests instead." });
  }
  const today = await snapshots.take();
  const scratch = await (await treesOf(proof, today, [sabotage.file]))(today);
  const on = `${sabotage.file} sabotaged`;
  const { outcome, message, steps } = await runSabotage(sabotage, {
    root: scratch.root,
    journalFolder: path.join(folder, "sabotage"),
    check: (stage) => runTest(proof, scratch, stage === "intact" ? "today's code" : on),
  });
  const last = steps.at(-1);
  if (last?.stage === "intact" && last.exit !== 0) return doesNotPass(proof, last);
  const standIn = "The sabotage must bring back the very bug that was found.";
  if (!last || (outcome === "could-not-run" && !whyInconclusive(last.exit)))
    return refused({ problem: message, fix: standIn });
  return whyUnproved(proof, scratch, last, { on, standIn });
}

function treesOf(
  { snapshots, folder, context }: Proof,
  today: string,
  changedCode: string[],
): ReturnType<typeof scratchTrees> {
  const { root, env, change } = context;
  return scratchTrees(snapshots, {
    folder,
    env,
    current: { id: today, list: () => change.current.list() },
    changedPackages: new Set(
      changedCode.filter((file) => !file.startsWith(PROJECT_FOLDER)).map((file) => packageOf(root, file)),
    ),
    leftOut: PROJECT_FOLDER,
  });
}

async function runTest({ command, context }: Proof, { root, env }: ScratchTree, on: string): Promise<CommandResult> {
  context.onProgress?.(`Running \`${command.run}\` on ${on}`);
  const result = await runCommand(
    command.run.replaceAll(context.root, () => root),
    { cwd: path.join(root, command.folder), env, timeoutMs: TIMEOUT_MS, signal: context.signal },
  );
  return { ...result, output: plainOutput(result.output, { root, env }) };
}

function doesNotPass({ command }: Proof, { exit, output }: CommandResult): CexRefusal {
  const why = whyInconclusive(exit);
  return refused({
    problem: why ? `\`${command.run}\` ${why}.` : "The test does not pass on today's code.",
    fix: `${why ? "" : "Fix the code first. "}If the test needs another command, or a build first, give ${RUN_FLAG}.`,
    output,
  });
}

async function whyUnproved(
  { tool, row, source, context }: Proof,
  { root }: ScratchTree,
  { exit, output }: CommandResult,
  { on, standIn }: { on: string; standIn: string },
): Promise<CexRefusal | undefined> {
  const why = whyInconclusive(exit);
  if (why || exit === null)
    return refused({ problem: `The test ${why ?? ""} on ${on}, which proves nothing.`, fix: standIn, output });
  if (exit === 0) {
    const problem = `The test passes on ${on} too, so it does not show the bug.`;
    return refused({ problem, fix: `Make it check what the property checked. ${standIn}` });
  }
  const { failures } = await readOutput(tool, { output, exit }, { root, change: context.change });
  if ((await tool.pins.failedInTest?.(output, source)) ?? showsFailed(row.cexId, output, failures)) return undefined;
  return refused({
    problem: `The run failed on ${on}, but not in the test. A build that fails proves nothing.`,
    fix: `The test may use only what that code has. ${standIn}`,
    output,
  });
}
