import { subprocessDriver, type AgentDriver } from "@checkrein/adapters-core/driver";
import { CheckreinError } from "@checkrein/contracts";
import { findProgram } from "@checkrein/workspace";
import { driverFor } from "../drivers.js";
import { DEFAULT_AGENT, DRIVEN_PROGRAMS } from "../host-ids.js";
import { type Settings } from "./settings.js";

export function sessionDriver({ agent = DEFAULT_AGENT, command }: Settings, ofHost = installedDriver): AgentDriver {
  return command === undefined ? ofHost(agent) : subprocessDriver({ command, shell: true, protocol: "plain" });
}

/** A host that is missing would otherwise show only after the nodes before its own had been paid for. */
export function installedDriver(host: string): AgentDriver {
  const driver = driverFor(host);
  const program = DRIVEN_PROGRAMS[driver.id] ?? driver.id;
  if (findProgram(program, ".", process.env)) return driver;
  throw new CheckreinError(
    "CHECKREIN_NO_AGENT",
    `${driver.name} is not installed: \`${program}\` is not on the PATH. Install it, or choose another host.`,
  );
}
