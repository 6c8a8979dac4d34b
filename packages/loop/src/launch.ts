// What must hold before any agent is paid for.
import fs from "node:fs";
import path from "node:path";
import { CONFIG_FILE, CheckreinError, WORK_FILE, type Config } from "@checkrein/contracts";
import { declaredChecks } from "@checkrein/done-gate";
import { requireRepository, sessionRecords, withLock } from "@checkrein/workspace";
import { describeProblems, readWorkFile, type WorkFile } from "@checkrein/work-file";
import { unfinishedOperation } from "./commits.js";
import { LOOP_SESSION, Loop } from "./loop.js";
import type { LoopOptions, LoopResult } from "./options.js";
import { LOCK_FILE, endKilledLoopsAgent, makeLoopFolder, readLoopRecord, takeStopRequest } from "./record.js";
import { Terms } from "./terms.js";

/**
 * Starts one fresh agent after another on the work file, and runs the gate after each. It ends `done` only when the gate
 * passes, `STATUS` is `DONE` and the Definition of Done is met. Throws, having spent nothing, if it could never get there.
 */
export async function runLoop(options: LoopOptions): Promise<LoopResult> {
  const repository = requireRepository(options.cwd);
  const { root } = repository;
  const work = workToDo(root, options.config);
  const unfinished = unfinishedOperation(repository);
  if (unfinished)
    throw new CheckreinError("CHECKREIN_NO_WORK", `${unfinished} is under way here. Finish it, or abort it, first.`);
  makeLoopFolder(root);

  const rival = new AbortController();
  // With no live owner, the lock is a killed loop's, and is soon taken over.
  const refuseIfRunning = (): void => {
    const other = readLoopRecord(root);
    if (other?.state !== "running") return;
    const message = `A loop is running here already, as process ${other.pid}. \`checkrein loop --stop\` ends it.`;
    rival.abort(new CheckreinError("CHECKREIN_LOOP_RUNNING", message));
  };
  const watch = setInterval(refuseIfRunning, 1000);
  try {
    const run = (): Promise<LoopResult> => {
      clearInterval(watch);
      takeStopRequest(root);
      endKilledLoopsAgent(root, options.env ?? process.env);
      const session = sessionRecords(options.projectRecords, LOOP_SESSION);
      if (options.isFresh) fs.rmSync(session.folder, { recursive: true, force: true });
      return new Loop(root, work, new Terms(root, work.name, options.config, session), options).run();
    };
    const signal = AbortSignal.any([rival.signal, ...(options.signal ? [options.signal] : [])]);
    return await withLock(path.join(root, LOCK_FILE), run, { signal, onWait: refuseIfRunning });
  } finally {
    clearInterval(watch);
  }
}

function workToDo(root: string, config: Config): WorkFile {
  const refuse = (message: string): CheckreinError => new CheckreinError("CHECKREIN_NO_WORK", message);
  const work = readWorkFile(root);
  if (!work) {
    throw refuse(
      `${root} has no ${WORK_FILE} with a goal or a Definition of Done. \`checkrein init --work\` writes one.`,
    );
  }
  if (work.problems.length > 0) throw new CheckreinError("CHECKREIN_BAD_FILE", describeProblems(work).join("\n"));
  if (work.goal === "") throw refuse(`${work.name} states no goal. Write it after the colon in the title.`);
  if (work.mode === "graph") {
    throw refuse(`${work.name} is a campaign, and the loop works through a Plan. Set MODE to loop or both.`);
  }
  if (!declaredChecks(root, config).some(({ when }) => when === "stop")) {
    throw refuse(`There is no check for the gate to run, so nothing could ever be done. Add one to ${CONFIG_FILE}.`);
  }
  return work;
}
