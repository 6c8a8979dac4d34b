import { HOST_DRIVERS } from "../hosts/index.js";
import type { DriverPlugin } from "../types/plugins.js";
import { mcpProbe } from "./mcp-probe.js";
import { subprocess } from "./subprocess.js";

export const BUILT_IN_DRIVERS: readonly DriverPlugin[] = [subprocess, ...HOST_DRIVERS, mcpProbe];
