// A host whose payloads are checkrein's own events, and whose replies are its answers.
import { claudeCode } from "@checkrein/adapters-claude";
import type { Adapter, Answer, Feature, HookEvent, HostAbilities } from "@checkrein/contracts";
import { createScratch, type ScratchOptions } from "@checkrein/testkit";
import { findStateHome, projectRecords, sessionRecords } from "@checkrein/workspace";
import { onTestFinished } from "vitest";
import { activity, confirmCodes, guards, runHook } from "../src/index.js";

export const MINUTE = 60_000;

interface Options extends ScratchOptions {
  can?: Partial<HostAbilities>;
  features?: Feature[];
}

export function session({ can, features = [guards, confirmCodes, activity], ...options }: Options = {}) {
  const project = createScratch(options);
  onTestFinished(() => {
    project.remove();
  });
  const adapter: Adapter = {
    ...claudeCode,
    can: { ...claudeCode.can, ...can },
    parse: (payload) => payload as HookEvent,
    render: (answer) => ({ stdout: JSON.stringify(answer), exit: 0 }),
  };
  const records = projectRecords(findStateHome(project.env), project.root);
  const clock = { now: Date.now() };
  let calls = 0;

  const send = async (event: object, wiredFor?: string): Promise<Answer> => {
    const payload = { sessionId: "s", cwd: project.root, ...event };
    return JSON.parse(
      (await runHook(adapter, payload, { features, env: project.env, now: clock.now, wiredFor })).stdout,
    );
  };
  const callOf = (action: string | object, id: string | null = `call-${++calls}`) => ({
    id: id ?? undefined,
    actions: [{ cwd: project.root, ...(typeof action === "string" ? { tool: "Bash", command: action } : action) }],
    canWrite: true,
  });
  return {
    project,
    records,
    ownRecords: sessionRecords(records, "s"),
    clock,
    send,
    callOf,
    wait: (ms: number) => (clock.now += ms),
    /** Asks for a verdict. Nothing is run. A null id stands for a host that has none. */
    attempt: (action: string | object, id?: string | null, more = {}) =>
      send({ kind: "before-tool", call: callOf(action, id), ...more }),
    ran: (action: string | object, more = {}) =>
      send({ kind: "after-tool", call: callOf(action), hasFailed: false, ...more }),
    say: (text: string, more = {}) => send({ kind: "prompt", text, isAutomatic: false, ...more }),
  };
}
