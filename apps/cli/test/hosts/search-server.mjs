// An MCP server on stdio with one tool. It adds each call's arguments to the file that it is given.
import fs from "node:fs";
import readline from "node:readline";

const [log] = process.argv.slice(2);
const inputSchema = { type: "object", properties: { query: { type: "string" }, limit: { type: "number" } } };

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "pages", version: "1.0.0" },
  }),
  "tools/list": () => ({ tools: [{ name: "search", description: "Searches.", inputSchema }] }),
  "tools/call"({ arguments: input }) {
    fs.appendFileSync(log, `${JSON.stringify(input)}\n`);
    const count = fs.readFileSync(log, "utf8").split("\n").length - 1;
    return {
      content: [{ type: "text", text: `Live reply ${count}.\n${"A line of the page.\n".repeat(200)}The end.` }],
    };
  },
};

for await (const line of readline.createInterface({ input: process.stdin })) {
  /** @type {{ id?: number, method: keyof typeof METHODS, params: never }} */
  const { id, method, params } = JSON.parse(line);
  const result = Object.hasOwn(METHODS, method) && METHODS[method](params);
  const outcome = result ? { result } : { error: { code: -32601, message: "No such method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...outcome }));
}
