// A bundle of its own, loaded once a turn: reading a host's settings costs more than judging a call.
import type { Adapter, Environment } from "@checkrein/contracts";
import { adapterFor } from "./adapters.js";
import { wiringStatus } from "./setup/wiring-status.js";
import { wiringOf } from "./setup/wirings.js";
import type { WiredEvents } from "./plugin/records.js";

export function findWiredEvents(root: string, host: string): Omit<WiredEvents, "fingerprint"> {
  const adapter = adapterFor(host);
  const { state, file, problems } = wiringStatus(root, adapter, process.env);
  return { file, events: state === "current" && problems.length === 0 ? wiringOf(adapter).events : [] };
}

/** What to tell the person, if the host's hooks leave out something that the config's rules depend on. */
export function describeShortfall(root: string, adapter: Adapter, env: Environment): string | undefined {
  const { file, shortfall, initCommand } = wiringStatus(root, adapter, env);
  if (!shortfall) return undefined;
  const harm = "Until then, a rule may demand a step that checkrein cannot see.";
  return `checkrein: ${file} is out of date, as ${shortfall}. Run \`${initCommand}\`, and start a new session. ${harm}`;
}
