// An MCP server on stdio for a hook to call. It fails as the call's command asks, and logs each request's parameters.
import fs from "node:fs";
import readline from "node:readline";

const [mode] = process.argv.slice(2);
if (mode === "crashes") process.exit(1);

/** @param {string} text */
const saying = (text, isError = false) => ({ result: { content: [{ type: "text", text }], isError } });

/** @param {{ arguments: Record<string, unknown> }} params */
function call(params) {
  fs.appendFileSync("wire.log", `${JSON.stringify(params)}\n`);
  const asked = JSON.stringify(params.arguments.tool_input ?? "");
  if (asked.includes("dies")) process.exit(1);
  if (asked.includes("hangs")) return undefined;
  if (asked.includes("rpc-error")) return { error: { code: -32000, message: "No." } };
  return saying(asked.includes("nonsense") ? "{oops" : "", asked.includes("tool-error"));
}

for await (const line of readline.createInterface({ input: process.stdin })) {
  /** @type {{ id?: number, method: string, params: { protocolVersion: string, arguments: Record<string, unknown> } }} */
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || mode === "never-starts") continue;
  const about = { capabilities: { tools: {} }, serverInfo: { name: "faulty", version: "1.0.0" } };
  const tools = mode === "lists" ? [{ name: "hook", inputSchema: { type: "object" } }] : [];
  /** @type {Record<string, () => object | undefined>} */
  const methods = {
    initialize: () => ({ result: { protocolVersion: params.protocolVersion, ...about } }),
    "tools/list": () => ({ result: { tools } }),
    "tools/call": () => call(params),
  };
  const outcome = (methods[method] ?? (() => ({ error: { code: -32601, message: "No such method" } })))();
  if (outcome) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...outcome }));
}
