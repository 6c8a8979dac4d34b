// The hosts that this CLI speaks to.
import { claudeCode } from "@checkrein/adapters-claude";
import { cline } from "@checkrein/adapters-cline";
import { codex } from "@checkrein/adapters-codex";
import { copilot } from "@checkrein/adapters-copilot";
import { cursor } from "@checkrein/adapters-cursor";
import { geminiCli } from "@checkrein/adapters-gemini";
import { hermes } from "@checkrein/adapters-hermes";
import { kimi } from "@checkrein/adapters-kimi";
import { opencode } from "@checkrein/adapters-opencode";
import { CheckreinError, type Adapter } from "@checkrein/contracts";

export const ADAPTERS: readonly Adapter[] = [
  claudeCode,
  codex,
  geminiCli,
  copilot,
  cursor,
  cline,
  kimi,
  hermes,
  opencode,
];

/** Some hosts run another's hooks too, so with a `payload` the adapter is that of the host which really sent it. */
export function adapterFor(host: string, payload?: unknown): Adapter {
  const name = host.toLowerCase();
  const named = ADAPTERS.find(({ id, aliases }) => id === name || aliases.includes(name));
  if (named) return ADAPTERS.find((other) => other.recognises?.(payload, named.id)) ?? named;
  const known = ADAPTERS.map(({ id }) => id).join(", ");
  throw new CheckreinError(
    "CHECKREIN_UNKNOWN_HOST",
    `"${host}" is not a host that checkrein supports. Use one of: ${known}.`,
  );
}
