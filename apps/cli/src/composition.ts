// The one place where the features are put together.
import type { Feature } from "@checkrein/contracts";
import type { GateInspector } from "@checkrein/done-gate";
import { doneGate } from "@checkrein/done-gate/feature";
import { activity, briefing, confirmCodes, createGuards, type Compiler } from "@checkrein/runtime";
import manifest from "../package.json" with { type: "json" };
import { ADAPTERS } from "./adapters.js";

interface LazyParts {
  inspectors: () => Promise<{ INSPECTORS: readonly GateInspector[] }>;
  compiler: () => Promise<Compiler>;
}

export function composeFeatures(lazy: LazyParts): Feature[] {
  const agentFolders = ADAPTERS.map(({ folder }) => folder);
  return [
    createGuards({ loadCompiler: lazy.compiler }),
    doneGate({ agentFolders, inspectors: async () => (await lazy.inspectors()).INSPECTORS }),
    confirmCodes,
    activity,
    briefing({ version: manifest.version }),
  ];
}
