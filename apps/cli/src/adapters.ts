// The hosts that this CLI speaks to.
import { claudeCode } from "@checkrein/adapters-claude";
import { codex } from "@checkrein/adapters-codex";
import { CheckreinError, type Adapter } from "@checkrein/contracts";

export const ADAPTERS: readonly Adapter[] = [claudeCode, codex];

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
