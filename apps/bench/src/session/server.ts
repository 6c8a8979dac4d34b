// Claude Code's side of the resident hook: one server, and a call to it for each tool event.
import { claudeCodeResident } from "@checkrein/adapters-claude/resident";
import { RESIDENT_SERVER, RESIDENT_TOOL, describeError } from "@checkrein/contracts";
import type { ProgramResult, Scratch } from "@checkrein/testkit";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport, type StdioServerParameters } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod/mini";
import { TIME_LIMIT_MS } from "../project.js";

export interface HookServer {
  pid: number | null;
  /** The reply, as if a command hook had printed it. */
  ask: (payload: Record<string, unknown>) => Promise<ProgramResult>;
  close: () => Promise<void>;
}

const serversSchema = z.object({
  mcpServers: z.object({ [RESIDENT_SERVER]: z.object({ command: z.string(), args: z.array(z.string()) }) }),
});

export async function startServer(parameters: StdioServerParameters): Promise<HookServer> {
  const client = new Client({ name: "bench", version: "0.0.0" });
  const transport = new StdioClientTransport(parameters);
  await client.connect(transport);
  return {
    pid: transport.pid,
    async ask(payload) {
      const params = { name: RESIDENT_TOOL, arguments: claudeCodeResident.write(payload) };
      try {
        const options = { timeout: TIME_LIMIT_MS };
        const result = await client.request({ method: "tools/call", params }, CallToolResultSchema, options);
        const text = result.content.map((part) => (part.type === "text" ? part.text : "")).join("");
        return result.isError ? { exit: 1, stdout: "", stderr: text } : { exit: 0, stdout: text, stderr: "" };
      } catch (error) {
        return { exit: null, stdout: "", stderr: "", trouble: `gave no answer: ${describeError(error)}` };
      }
    },
    close: () => client.close(),
  };
}

/** The one that `init --resident` has listed in the project. */
export function startWiredServer(scratch: Scratch, env: Record<string, string>): Promise<HookServer> {
  const { mcpServers } = serversSchema.parse(JSON.parse(scratch.read(".mcp.json")));
  return startServer({ ...mcpServers[RESIDENT_SERVER], cwd: scratch.root, env });
}
