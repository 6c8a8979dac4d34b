// The one place where the features are put together.
import type { Feature } from "@checkrein/contracts";
import type { GateInspector } from "@checkrein/done-gate";
import { doneGate } from "@checkrein/done-gate/feature";
import { WORK_BRIEFING } from "@checkrein/loop/briefing";
import { lessonTriggers } from "@checkrein/memory/before-tool";
import { MEMORY_BRIEFING, memory } from "@checkrein/memory/feature";
import { activity, boardBriefing, briefing, confirmCodes, createGuards, createWorkflow } from "@checkrein/runtime";
import type { BriefingPart, Compiler, WorkflowRules } from "@checkrein/runtime";
import manifest from "../package.json" with { type: "json" };
import { ADAPTERS } from "./adapters.js";
import type * as Resync from "./resync.js";

interface LazyParts {
  inspectors: () => Promise<{ INSPECTORS: readonly GateInspector[] }>;
  compiler: () => Promise<Compiler>;
  resync: () => Promise<typeof Resync>;
  workflow: () => Promise<WorkflowRules>;
}

export function briefingParts(lazy: LazyParts): BriefingPart[] {
  return [...WORK_BRIEFING, boardBriefing({ loadWorkflow: lazy.workflow }), MEMORY_BRIEFING];
}

export function composeFeatures(lazy: LazyParts): Feature[] {
  return [
    createGuards({ loadCompiler: lazy.compiler, loadWorkflow: lazy.workflow }),
    composeDoneGate(lazy),
    confirmCodes,
    activity,
    briefing({ version: manifest.version, parts: briefingParts(lazy) }),
    createWorkflow({ loadWorkflow: lazy.workflow }),
    memory,
    composeResync(lazy),
  ];
}

/**
 * Those of the features above that act before a tool call. The done gate does so rarely: on some hosts one tool's call
 * is a stop, and the first call in another worktree starts a session there.
 */
export function composeBeforeTool(lazy: LazyParts, loadDoneGate: () => Feature): Feature[] {
  return [
    createGuards({ loadCompiler: lazy.compiler, loadWorkflow: lazy.workflow }),
    {
      name: "the done gate",
      gates: { stop: (event, context) => loadDoneGate().gates?.stop?.(event, context) },
      observers: { "session-start": (event, context) => loadDoneGate().observers?.["session-start"]?.(event, context) },
    },
    createWorkflow({ loadWorkflow: lazy.workflow }),
    lessonTriggers,
  ];
}

export function composeDoneGate(lazy: LazyParts): Feature {
  const agentFolders = ADAPTERS.map(({ folder }) => folder);
  return doneGate({ agentFolders, inspectors: async () => (await lazy.inspectors()).INSPECTORS });
}

function composeResync(lazy: LazyParts): Feature {
  return {
    name: "the plugin resync",
    observers: {
      async "session-start"({ isAfterCompaction }, context) {
        const settings = isAfterCompaction ? undefined : context.config.workflow?.resync;
        return settings && (await lazy.resync()).resync(settings.marketplace, context);
      },
    },
  };
}
