// The one place where hosts and features are put together.
import { claudeCode } from "@checkrein/adapters-claude";
import { codex } from "@checkrein/adapters-codex";
import { CheckreinError, type Adapter, type Feature } from "@checkrein/contracts";
import type { GateInspector } from "@checkrein/done-gate";
import { doneGate } from "@checkrein/done-gate/feature";
import { createGuards, type Compiler } from "@checkrein/runtime";

export const ADAPTERS: readonly Adapter[] = [claudeCode, codex];

interface LazyParts {
  inspectors: () => Promise<{ INSPECTORS: readonly GateInspector[] }>;
  compiler: () => Promise<Compiler>;
}

export function composeFeatures(lazy: LazyParts): Feature[] {
  const agentFolders = ADAPTERS.map(({ folder }) => folder);
  return [
    createGuards({ loadCompiler: lazy.compiler }),
    doneGate({ agentFolders, inspectors: async () => (await lazy.inspectors()).INSPECTORS }),
  ];
}

export function adapterFor(host: string): Adapter {
  const name = host.toLowerCase();
  const adapter = ADAPTERS.find(({ id, aliases }) => id === name || aliases.includes(name));
  if (adapter) return adapter;
  const known = ADAPTERS.map(({ id }) => id).join(", ");
  throw new CheckreinError(
    "CHECKREIN_UNKNOWN_HOST",
    `"${host}" is not a host that checkrein supports. Use one of: ${known}.`,
  );
}
