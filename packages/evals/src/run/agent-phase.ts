// The part of an attempt in which the agent runs: from an empty workspace to one that nothing writes to any more.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { describeError } from "@checkrein/contracts";
import { removeFolderNow } from "@checkrein/workspace";
import { layOver } from "../project/fixtures.js";
import type { CasePlan } from "../project/plan.js";
import { copyTree } from "../tree.js";
import type { ReadyInfo, Stage } from "../types/events.js";
import type { Answerer, Driver } from "../types/plugins.js";
import { unlessAborted } from "../waiting.js";
import { Conversation, type Ending } from "./conversation.js";
import type { EventLog } from "./event-log.js";
import { Cleanups } from "./lifecycle.js";
import type { Spending } from "./spending.js";

export interface AgentPhase {
  ending: Ending;
  ready?: ReadyInfo;
  answerer?: Answerer;
  named: Awaited<ReturnType<Driver["collect"]>>;
  /** From its start to its ending. */
  agentMs?: number;
  endedAt: number;
}

interface Place {
  runDir: string;
  log: EventLog;
  spending: Spending;
  signal: AbortSignal;
  /** The lifecycle plugins' part. */
  setUp: () => Promise<void>;
}

/** It never rejects: what goes wrong on our side is an `infra` ending. */
export async function runAgent(plan: CasePlan, { runDir, log, spending, signal, setUp }: Place): Promise<AgentPhase> {
  const cleanups = new Cleanups();
  const result: Omit<AgentPhase, "ending" | "endedAt"> = { named: [] };
  let stage: Stage = "load";
  const enter = (next: Stage): void => {
    stage = next;
    log.add({ type: "lifecycle", stage });
  };
  const fault = (phase: string, reason: string): Ending => ({
    type: "error",
    exitReason: "error",
    infra: true,
    phase,
    reason,
  });

  let ending: Ending;
  let endedAt: number | undefined;
  try {
    enter("load");
    await setUp();
    const workspace = makeWorkspace(plan, runDir, cleanups);
    const context = { persona: plan.bound.persona, prompt: plan.bound.prompt, runDir };

    enter("prepare-answerer");
    const answerer = (result.answerer = await plan.answerer.plugin.create(plan.answerer.config, plan.setting));
    cleanups.add("Closing the answerer", () => answerer.close({ exitReason: ending.exitReason ?? "error", runDir }));
    await unlessAborted(answerer.prepare({ ...context, history: [], abortSignal: signal }), signal);

    enter("run-loop");
    const driver = await plan.driver.plugin.create(plan.driver.config, plan.setting);
    const stop = new AbortController();
    cleanups.add("Closing the driver", () => driver.close());
    const conversation = new Conversation({ driver, answerer, context, log, spending, limits: plan.limits });

    enter("start-driver");
    const startedAt = Date.now();
    const start = {
      caseId: plan.id,
      prompt: context.prompt,
      fixtures: plan.fixtures && { kind: "dir" as const, path: plan.fixtures.dir },
      runsRoot: plan.setting.runsRoot,
      runDir,
      artifactsDir: workspace,
      abortSignal: stop.signal,
      maxCostUsd: plan.limits.maxCostUsd,
      log: log.note.bind(log),
    };
    ending = await conversation.hold(start, signal);
    endedAt = Date.now();
    Object.assign(result, { ready: conversation.ready, agentMs: endedAt - startedAt });
    stage = "collect-start";
    try {
      await driver.quiesce?.();
    } finally {
      stop.abort();
    }
    result.named = await driver.collect();
  } catch (error) {
    ending = fault(signal.aborted ? "interrupted" : stage, describeError(error));
  }
  const failure = await cleanups.run();
  return {
    ...result,
    ending: failure && !isInfra(ending) ? fault("close", failure) : ending,
    endedAt: endedAt ?? Date.now(),
  };
}

export function isInfra(ending: Ending): ending is Ending & { type: "error" } {
  return ending.type === "error" && ending.infra === true;
}

/** A case with answers on disk works far from them, and its workspace moves into the record afterwards. */
function makeWorkspace({ fixtures, hiddenFixtures, solution }: CasePlan, runDir: string, cleanups: Cleanups): string {
  const stored = path.join(runDir, "artifacts");
  const isAway = hiddenFixtures !== undefined || solution !== undefined;
  const workspace = isAway ? fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "checkrein-eval-"))) : stored;
  if (isAway) {
    cleanups.add("Moving the workspace into the record", () => {
      copyTree(workspace, stored);
      removeFolderNow(workspace);
    });
  } else {
    fs.mkdirSync(workspace);
  }
  if (fixtures) layOver(workspace, fixtures);
  return workspace;
}
