import { hostsWithoutHooks } from "@checkrein/adapters-core";
import { ADAPTERS } from "./adapters.js";

/** Every host that can be set up. */
export const HOST_IDS: readonly string[] = [...ADAPTERS.map(({ id }) => id), ...hostsWithoutHooks()];
