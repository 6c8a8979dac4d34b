import { LAUNCHER_MISSING, hooksFor } from "@checkrein/adapters-core/wiring";
import { LAUNCHER_FILE, type Wiring } from "@checkrein/contracts";
import { opencode } from "./index.js";

const events = ["session.created", "chat.message", "tool.execute.before", "tool.execute.after", "session.compacted"];

const seconds = hooksFor(opencode, events, (wired) => wired.seconds);

const PLUGIN = `/* eslint-disable */
// \`checkrein init\` wrote this file; commit it. It hands OpenCode's hooks to checkrein.
// prettier-ignore
export const Checkrein = async ({ client, directory }) => {
  const { execFile } = await import("node:child_process");
  const { existsSync } = await import("node:fs");
  const { fileURLToPath } = await import("node:url");
  const launcher = fileURLToPath(new URL("../../${LAUNCHER_FILE}", import.meta.url));
  const seconds = ${JSON.stringify(seconds)};
  const roots = new Map();
  let mcpServers = [];
  let lastEvent = Promise.resolve();

  const rootOf = async (id) => {
    if (!roots.has(id)) {
      const parent = (await client.session.get({ path: { id } })).data?.parentID;
      roots.set(id, parent ? await rootOf(parent) : id);
    }
    return roots.get(id);
  };
  const run = (hook, payload) => new Promise((resolve, reject) => {
    const options = { timeout: seconds[hook] * 1000, maxBuffer: Infinity, windowsHide: true };
    const child = execFile("node", [launcher, "${opencode.id}", hook], options, (error, stdout) => error ? reject(error) : resolve(stdout));
    child.stdin.on("error", (error) => error.code === "EPIPE" || reject(error));
    child.stdin.end(JSON.stringify(payload));
  });
  const ask = async (hook, input, output) => {
    // Passing lets the agent bring a stashed launcher back.
    if (!existsSync(launcher)) return { systemMessage: "${LAUNCHER_MISSING}" };
    const rootSessionID = await rootOf(input.sessionID);
    return JSON.parse((await run(hook, { hook, directory, rootSessionID, mcpServers, input, output })) || "{}");
  };
  const send = async (hook, input, output) => {
    // OpenCode does not wait for an event's hook, and a session must have started before its first call.
    await lastEvent;
    const reply = await ask(hook, input, output).catch((error) => {
      const text = "checkrein failed: " + error.message + "\\nRepair that, or start OpenCode with CHECKREIN_DISABLE=1.";
      return hook === "tool.execute.before" && process.env.CHECKREIN_DISABLE !== "1" ? { deny: text } : { systemMessage: text };
    });
    if (reply.systemMessage) void client.tui.showToast({ body: { message: reply.systemMessage, variant: "warning" } });
    return reply;
  };

  return {
    config: async (config) => { mcpServers = Object.keys(config.mcp ?? {}); },
    event: async ({ event }) => {
      if (Object.hasOwn(seconds, event.type)) lastEvent = send(event.type, event.properties);
    },
    "chat.message": async (input, output) => {
      const { context } = await send("chat.message", input, output);
      const last = output.parts.at(-1);
      if (!context || !last) return;
      output.parts.push({ id: last.id + "c", sessionID: last.sessionID, messageID: last.messageID, type: "text", text: context, synthetic: true });
    },
    "tool.execute.before": async (input, output) => {
      const { deny } = await send("tool.execute.before", input, output);
      if (deny) throw new Error(deny);
    },
    "tool.execute.after": async (input, output) => {
      const { context } = await send("tool.execute.after", input, output);
      if (context && Array.isArray(output?.content)) output.content.push({ type: "text", text: context });
      else if (context && output) output.output += "\\n\\n" + context;
    },
  };
};
`;

export const opencodeWiring: Wiring = {
  place: "project",
  files: [{ format: "whole", path: ".opencode/plugins/checkrein.js", content: PLUGIN }],
  events,
  activation: "It has no stop gate, so run `checkrein done` when the agent has finished.",
};
