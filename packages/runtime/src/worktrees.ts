// Which worktrees an event concerns. A session has a home, and its agent may also work in the repository's others.
import fs from "node:fs";
import path from "node:path";
import { mergeAnswers, type Answer, type Environment, type HookEvent } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { findRepository, findStateHome, projectRecords, sessionRecords } from "@checkrein/workspace";
import * as z from "zod/mini";

const VISITED = "worktrees";
const visitedFormat = recordFormat(1, () => z.object({ roots: z.array(z.string()) }));

/**
 * A tool call is answered in the worktree that it works in. Prompts and stops are answered in the home worktree and in
 * each that the agent has worked in. `anchor` is the project that the hook was wired in.
 */
export async function answerInWorktrees(
  event: HookEvent,
  anchor: string | undefined,
  env: Environment,
  answerIn: (root: string, event: HookEvent) => Promise<Answer>,
): Promise<Answer> {
  const start = anchor !== undefined && anchor !== "" && fs.existsSync(anchor) ? anchor : event.cwd;
  const repository = findRepository(start);
  if (!repository) return answerIn(findRepository(event.cwd)?.root ?? realPath(start), event);
  const home = repository.root;
  if (!fs.existsSync(path.join(repository.commonDir, "worktrees"))) return answerIn(home, event);

  const session = sessionRecords(projectRecords(findStateHome(env), home), event.sessionId);
  const visited = (session.read(VISITED, visitedFormat)?.roots ?? []).filter((root) => fs.existsSync(root));
  if (!("call" in event)) {
    return mergeAnswers(await Promise.all([home, ...visited].map((root) => answerIn(root, event))));
  }

  const file = event.call.actions[0]?.filePath;
  const here = findRepository(file === undefined ? event.cwd : path.resolve(event.cwd, file));
  const root = here?.commonDir === repository.commonDir ? here.root : home;
  // A sub-agent's worktree is its own business until its work is merged.
  if (root !== home && !visited.includes(root) && event.agentId === undefined) {
    session.write(VISITED, visitedFormat, { roots: [...visited, root] });
    const { sessionId } = event;
    const { notice } = await answerIn(root, { kind: "session-start", sessionId, cwd: root, isAfterCompaction: false });
    return mergeAnswers([{ notice }, await answerIn(root, event)]);
  }
  return answerIn(root, event);
}

function realPath(folder: string): string {
  return fs.existsSync(folder) ? fs.realpathSync.native(folder) : path.resolve(folder);
}
