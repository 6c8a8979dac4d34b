// No model: a script of calls to an MCP server on stdio.
import type { DriverPlugin } from "../types/plugins.js";
import { configSchema, type ProbeConfig } from "./mcp-config.js";

export const mcpProbe: DriverPlugin<ProbeConfig> = {
  name: "mcp-probe",
  configSchema,
  inspect: ({ command }) => ({ programs: [command] }),
  // The SDK is large, and most suites have no use for it.
  create: async (config, setting) => new (await import("./mcp-session.js")).ProbeSession(config, setting),
};
