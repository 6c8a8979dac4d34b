// The committed file that a host starts as the resident hook's server. The hook's own launcher cannot serve: with no
// checkrein it speaks no MCP, and a host that finds no server refuses every call, even the one that installs checkrein.
import { FIND_BIN, FIND_STATE } from "./launcher.js";

export const RESIDENT_LAUNCHER = `/* eslint-disable */
// checkrein resident launcher, format 1. \`checkrein init --resident\` wrote this file; commit it.
// It starts \`checkrein serve\`. Where there is none, it stands in, and hands each call to hook.cjs.
// prettier-ignore
{
  const fs = require("node:fs");
  const path = require("node:path");
  const { env } = process;
  const root = path.dirname(__dirname);

${FIND_STATE}
${FIND_BIN}

  const askHook = ({ arguments: input = {}, _meta = {} }, answer) => {
    if ("claudecode/toolUseId" in _meta) return answer("Only a hook may call this tool.", true);
    const event = String(input.hook_event_name);
    if (!event.includes("ToolUse")) return answer("Only tool events are answered here.", true);
    if (env.CHECKREIN_DISABLE === "1" || input.tool_name === "StructuredOutput") return answer("", false);
    const decode = (text) => { try { return JSON.parse(text); } catch { return text; } };
    // An MCP tool's reply is a list of content blocks, or text, which may itself be JSON.
    const isBlocks = (value) => Array.isArray(value) && value.every((block) => block?.type);
    const isText = (key) => key === "tool_response" && /^mcp__/.test(input.tool_name) && !isBlocks(decode(input[key]));
    const fields = Object.entries(input).filter(([, text]) => text !== "")
      .map(([key, text]) => [key, /^(tool_input|tool_response|is_interrupt)$/.test(key) && !isText(key) ? decode(text) : text]);
    const args = [path.join(__dirname, "hook.cjs"), "claude-code", event];
    const options = { timeout: 180000, maxBuffer: Infinity };
    const hook = require("node:child_process").execFile(process.execPath, args, options, (error, stdout) =>
      answer(error ? error.message : stdout, Boolean(error)));
    // A hook that leaves its input unread still reports through its exit.
    hook.stdin.on("error", () => {}).end(JSON.stringify(Object.fromEntries(fields)));
  };

  if (env.CHECKREIN_DISABLE !== "1" && bin && fs.existsSync(path.join(bin, "../serve.js"))) {
    process.argv.splice(1, Infinity, bin, "serve", "-C", root);
    require(bin);
  } else {
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const { id, method, params } = JSON.parse(line);
      const send = (outcome) => id === undefined || console.log(JSON.stringify({ jsonrpc: "2.0", id, ...outcome }));
      const about = { capabilities: { tools: {} }, serverInfo: { name: "checkrein", version: "0" } };
      if (method === "initialize") send({ result: { protocolVersion: params.protocolVersion, ...about } });
      else if (method === "tools/list") send({ result: { tools: [] } });
      else if (method === "ping") send({ result: {} });
      else if (method !== "tools/call") send({ error: { code: -32601, message: "Method not found" } });
      else askHook(params, (text, isError) => send({ result: { content: [{ type: "text", text }], isError } }));
    });
  }
}
`;
