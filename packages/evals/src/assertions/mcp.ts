// Assertions on what an MCP server said of itself.
import { count, isRecord } from "@checkrein/contracts";
import * as z from "zod";
import { listedTools, mcpInit } from "../evidence/mcp.js";
import type { AssertionPlugin } from "../types/plugins.js";
import { bounds, builtIn, checkBounds, countGiven, fields, inBounds, nonEmpty, verdict } from "./define.js";
import { show } from "./pointer.js";

const NO_HANDSHAKE = "the run has no MCP handshake. Use the mcp-probe driver";
const NO_LISTING = 'the run has no MCP tool listing. Give the mcp-probe driver a "list-tools" step';

const serverInfoEquals = builtIn(
  fields("server-info-equals", { name: nonEmpty.optional(), version: nonEmpty.optional() }).refine(
    ({ name, version }) => countGiven(name, version) > 0,
    'give "name", "version" or both.',
  ),
  ({ name, version }, run) => {
    const info = mcpInit(run)?.serverInfo;
    if (!info) return verdict(false, NO_HANDSHAKE);
    const passed = (name === undefined || name === info.name) && (version === undefined || version === info.version);
    return verdict(passed, `the server is ${show(info.name)}, version ${show(info.version)}`);
  },
);

const toolListed = builtIn(
  fields("tool-listed", { name: nonEmpty, expected: z.boolean().default(true) }),
  (config, run) => {
    const tools = listedTools(run);
    if (!tools) return verdict(false, NO_LISTING);
    const isListed = tools.some(({ name }) => name === config.name);
    return verdict(isListed === config.expected, `${config.name} is ${isListed ? "listed" : "not listed"}`);
  },
);

const toolsListedCount = builtIn(fields("tools-listed-count", bounds).superRefine(checkBounds), (config, run) => {
  const tools = listedTools(run);
  return tools ? inBounds(tools.length, config, `${count(tools.length, "tool")} listed`) : verdict(false, NO_LISTING);
});

const capabilityAbsent = builtIn(
  fields("capability-absent", { capability: z.enum(["resources", "prompts", "logging", "completions", "tools"]) }),
  ({ capability }, run) => {
    const capabilities = mcpInit(run)?.capabilities;
    if (!isRecord(capabilities)) return verdict(false, NO_HANDSHAKE);
    const isAbsent = capabilities[capability] === undefined;
    return verdict(isAbsent, `the server ${isAbsent ? "does not advertise" : "advertises"} ${capability}`);
  },
);

export const MCP_ASSERTIONS: readonly AssertionPlugin[] = [
  serverInfoEquals,
  toolListed,
  toolsListedCount,
  capabilityAbsent,
];
