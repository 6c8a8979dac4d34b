// The hosts that this CLI can run headless.
import { claudeCodeDriver } from "@checkrein/adapters-claude/driver";
import { codexDriver } from "@checkrein/adapters-codex/driver";
import type { AgentDriver, HostDriverOptions } from "@checkrein/adapters-core/driver";
import { geminiCliDriver } from "@checkrein/adapters-gemini/driver";
import { CheckreinError } from "@checkrein/contracts";
import { ADAPTERS } from "./adapters.js";

const DRIVERS = [claudeCodeDriver, codexDriver, geminiCliDriver];

/** The driver of a host, by its id or an alias. It throws for a host that is unknown or has none. */
export function driverFor(host: string, options: HostDriverOptions = {}): AgentDriver {
  const name = host.toLowerCase();
  const adapter = ADAPTERS.find(({ id, aliases }) => id === name || aliases.includes(name));
  const drivers = DRIVERS.map((create) => create(options));
  const driver = drivers.find(({ id }) => id === adapter?.id);
  if (driver) return driver;
  const choices = `Use one of: ${drivers.map(({ id }) => id).join(", ")}.`;
  throw adapter
    ? new CheckreinError("CHECKREIN_NO_DRIVER", `checkrein cannot drive ${adapter.name}. ${choices}`)
    : new CheckreinError("CHECKREIN_UNKNOWN_HOST", `"${host}" is not a host that checkrein can drive. ${choices}`);
}
