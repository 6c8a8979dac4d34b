import type { HookEvent } from "@checkrein/contracts";
import type { Pipeline } from "@checkrein/contracts/workflow";
import { oncePerCall } from "../evidence/log.js";
import type { Witness } from "../evidence/recording.js";
import { hasAny } from "../evidence/selector.js";
import { agentNameOf } from "../names.js";

/** An older launch that no agent has claimed was turned down, or failed. */
const LAUNCH_LIFE_MS = 5 * 60_000;

/** Fixes the agent's variant, unless that is done already. */
export function start({ id, variants = [] }: Pipeline, { agentId, agentType = "" }: HookEvent, witness: Witness): void {
  const { root, now } = witness.circumstances;
  const entries = witness.log.read();
  const starts = entries.filter(({ kind, name }) => kind === "pipeline" && name === id);
  if (starts.some((entry) => entry.agentId === agentId)) return;

  const launches = entries.filter(({ kind, name }) => kind === "launch" && name === agentNameOf(agentType));
  const launch = oncePerCall(launches).find(
    ({ call, at }) => now - at <= LAUNCH_LIFE_MS && !starts.some((one) => one.call === call && one.at >= at),
  );
  const variant = variants.find(
    ({ name, prompt, exists }) => (!prompt || launch?.tags?.includes(name)) && (!exists || hasAny(root, exists)),
  );
  witness.add([{ kind: "pipeline", name: id, call: launch?.call, tags: variant ? [variant.name] : [] }]);
}
