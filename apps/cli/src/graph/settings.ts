// The flags that a resumed run inherits. A confirmation is for one launch, so it is not among them.
import { CheckreinError } from "@checkrein/contracts";
import * as z from "zod/mini";
import { DEFAULT_AGENT } from "../host-ids.js";
import { oneLine } from "../terminal.js";

const [text, amount] = [z.optional(z.string()), z.optional(z.number().check(z.positive()))];
const limit = z.optional(z.union([amount, z.literal("none")]));
const SETTINGS = z.object({
  agent: text,
  command: text,
  model: text,
  access: z.optional(z.enum(["edit", "full"])),
  allow: z.optional(z.array(z.string())),
  concurrency: amount,
  maxTokens: limit,
  maxCost: limit,
  callTimeout: amount,
  engine: z.optional(z.enum(["local", "temporal"])),
  store: text,
  address: text,
  namespace: text,
  taskQueue: text,
});

export type Settings = z.infer<typeof SETTINGS>;

/** The flags, over what an earlier launch stored. */
export function settingsFor(flags: Settings, stored: unknown = {}): Settings {
  const [given, earlier] = [SETTINGS.parse(flags), SETTINGS.safeParse(stored).data];
  if (!earlier)
    throw new CheckreinError(
      "CHECKREIN_BAD_LAUNCH",
      "The flags stored with that run are damaged. Leave out --resume to start a new one.",
    );
  const { agent, command } = (given.agent ?? given.command) === undefined ? earlier : given;
  const isSameAgent = (command ?? agent ?? DEFAULT_AGENT) === (earlier.command ?? earlier.agent ?? DEFAULT_AGENT);
  // One agent's model means nothing to another.
  return { ...earlier, ...given, agent, command, model: given.model ?? (isSameAgent ? earlier.model : undefined) };
}

export function describeAgent({ agent = DEFAULT_AGENT, command, model, access }: Settings): string {
  const parts = [command === undefined ? agent : `\`${command}\``, model, access === "full" && "with full access"];
  return oneLine(parts.filter(Boolean).join(", "));
}
