// A declared check that the agent ran by itself. The host's word for its exit is recorded as a hint.
import fs from "node:fs";
import path from "node:path";
import type { Answer, HookContext, HookEvent, RecordFormat } from "@checkrein/contracts";
import { findRepository, sha256 } from "@checkrein/workspace";
import { declaredChecks } from "../harness.js";
import { identityOf } from "../identity.js";
import { addAttestation } from "./log.js";
import { matchCheck } from "./match.js";

const SNAPSHOT_MS = 15_000;
const saidFormat: RecordFormat<object> = { version: 1, parse: () => ({}) };

export async function noteDirectRun(event: HookEvent<"after-tool">, context: HookContext): Promise<Answer | undefined> {
  const { call, exit, output = "", sessionId, agentId } = event;
  const [action, ...others] = call.actions;
  const match = others.length === 0 && matchCheck(action?.command ?? "", declaredChecks(context.root, context.config));
  const directory = match && worktreeAt(action?.cwd ?? event.cwd, match.folder, context.root);
  if (!match || !directory) return undefined;

  const { name, run } = match.check;
  const better = `\`checkrein run ${name}\` runs it and records the result first-hand.`;
  if (exit === undefined) {
    return sayOnce(
      context,
      "no-exit",
      `checkrein recorded nothing of \`${run}\`, as its exit code is unknown. ${better}`,
    );
  }

  const { openSnapshots } = await import("../session.js");
  const snapshots = openSnapshots({ ...context, root: directory }, AbortSignal.timeout(SNAPSHOT_MS));
  if (!snapshots) return undefined;
  const tree = await identityOf(snapshots, await snapshots.take());
  const { attestId } = addAttestation(
    {
      gate: name,
      command: run,
      exit,
      logSha256: sha256(output),
      headSha: snapshots.head ?? null,
      tree,
      directory,
      when: new Date(context.now).toISOString(),
      source: "hook",
      sessionId,
      agent: agentId ?? null,
    },
    `${sessionId} ${call.id ?? context.now}`,
  );
  return sayOnce(context, "hint", `checkrein noted exit ${exit} of \`${run}\` as a hint, ${attestId}. ${better}`);
}

/** The top of this repository, or of one of its worktrees. In any other folder the same words are another command. */
function worktreeAt(cwd: string, folder = ".", root: string): string | undefined {
  // Some hosts report where the shell is after the line, so there is no telling what `..` started from.
  if (!path.isAbsolute(folder) && folder.split("/").includes("..")) return undefined;
  const place = path.resolve(cwd, folder);
  if (!fs.existsSync(place)) return undefined;
  const [there, here] = [findRepository(place), findRepository(root)];
  return there?.root === fs.realpathSync.native(place) && there.commonDir === here?.commonDir ? there.root : undefined;
}

function sayOnce({ sessionRecords }: HookContext, topic: string, text: string): Answer | undefined {
  if (sessionRecords.has(`said/${topic}`)) return undefined;
  sessionRecords.write(`said/${topic}`, saidFormat, {});
  return { context: text };
}
