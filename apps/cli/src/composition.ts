// The one place where hosts and features are put together.
import { claudeCode } from "@checkrein/adapters-claude";
import { codex } from "@checkrein/adapters-codex";
import { CheckreinError, type Adapter, type Feature } from "@checkrein/contracts";
import type { GateInspector } from "@checkrein/done-gate";
import { doneGate } from "@checkrein/done-gate/feature";
import { guards } from "@checkrein/runtime";

export const ADAPTERS: readonly Adapter[] = [claudeCode, codex];

export function composeFeatures(loadInspectors: () => Promise<{ INSPECTORS: readonly GateInspector[] }>): Feature[] {
  const agentFolders = ADAPTERS.map(({ folder }) => folder);
  return [guards, doneGate({ agentFolders, inspectors: async () => (await loadInspectors()).INSPECTORS })];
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
