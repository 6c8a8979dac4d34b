// A bundle of its own, loaded once a turn: reading a host's settings costs more than judging a call.
import { adapterFor } from "./adapters.js";
import { wiringStatus } from "./setup/wiring-status.js";
import { wiringOf } from "./setup/wirings.js";
import type { WiredEvents } from "./plugin/records.js";

export function findWiredEvents(root: string, host: string): Omit<WiredEvents, "fingerprint"> {
  const adapter = adapterFor(host);
  const { state, file, problems } = wiringStatus(root, adapter, process.env);
  return { file, events: state === "current" && problems.length === 0 ? wiringOf(adapter).events : [] };
}
