// The MCP server. It lists no tool: a hook can call one by name all the same, and a model cannot.
import { RESIDENT_SERVER, RESIDENT_TOOL, describeError } from "@checkrein/contracts";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { ErrorCode, ListToolsRequestSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import manifest from "../../package.json" with { type: "json" };
import { MAX_PAYLOAD_BYTES } from "../hook/stdio.js";
import { answerRequest } from "./answer.js";
import type { Threads } from "./threads.js";

const TOOL_CALL = "tools/call";

/** A field's JSON is escaped a second time on its way here. Past this the server ends, and the host refuses the call. */
const maxBufferSize = 4 * MAX_PAYLOAD_BYTES;

/** Resolves when the host has gone, or has asked this process to end. */
export async function serveOnStdio(threads: Threads, project: string | undefined): Promise<void> {
  const { server } = new McpServer(
    { name: RESIDENT_SERVER, version: manifest.version },
    { capabilities: { tools: {} } },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [] }));
  // As the fallback, since the SDK checks a registered tool handler's request twice and its result once, on every call.
  server.removeRequestHandler(TOOL_CALL);
  server.fallbackRequestHandler = async ({ method, params }, { signal, _meta: meta }) => {
    if (method !== TOOL_CALL) throw new McpError(ErrorCode.MethodNotFound, "Method not found");
    if (params?.name !== RESIDENT_TOOL) throw new RangeError(`There is no tool named ${String(params?.name)}.`);
    const input = typeof params.arguments === "object" ? { ...params.arguments } : {};
    return { content: [{ type: "text", text: await answerRequest({ input, meta, signal }, threads, project) }] };
  };
  server.onerror = (error) => {
    console.error(`checkrein: ${describeError(error)}`);
  };

  const ended = new Promise<void>((resolve) => {
    server.onclose = resolve;
    process.stdin.once("end", resolve);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
  await server.connect(new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize }));
  await ended;
}
