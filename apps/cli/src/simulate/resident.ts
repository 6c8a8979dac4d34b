// Sends a scenario's steps as resident wiring would: tool events to one `checkrein serve`, and the rest to the hook.
import { RESIDENT_TOOL, type Environment } from "@checkrein/contracts";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import manifest from "../../package.json" with { type: "json" };
import { adapterFor } from "../adapters.js";
import { NOW_KEY, RESIDENT_HOST, RESIDENT_PROTOCOL } from "../resident/protocols.js";
import type { SendHook } from "./play.js";

/** For one scenario. The server starts at the first step that needs it. */
export function residentSender(bin: string, sendToHook: SendHook): { send: SendHook; close: () => Promise<void> } {
  const client = new Client({ name: "checkrein simulate", version: manifest.version });
  let connected: Promise<void> | undefined;
  const connect = (cwd: string, env: Environment): Promise<void> => {
    const set = Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : [[name, value] as const]));
    const server = { command: process.execPath, args: [bin, "serve"], cwd, env: Object.fromEntries(set) };
    return client.connect(new StdioClientTransport(server));
  };

  return {
    async send(host, payload, where) {
      const input = adapterFor(host, payload).id === RESIDENT_HOST.id ? RESIDENT_PROTOCOL.write(payload) : undefined;
      if (!input) return sendToHook(host, payload, where);
      await (connected ??= connect(where.cwd, where.env));
      const params = { name: RESIDENT_TOOL, arguments: input, _meta: { [NOW_KEY]: where.now } };
      const timeout = (RESIDENT_PROTOCOL.read(input)?.seconds ?? 0) * 1000;
      const { content } = await client.request({ method: "tools/call", params }, CallToolResultSchema, { timeout });
      return { exit: 0, stdout: content.map((part) => (part.type === "text" ? part.text : "")).join(""), stderr: "" };
    },
    close: () => client.close(),
  };
}
