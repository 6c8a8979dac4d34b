// What the hosts do with an `mcp_tool` hook. The resident mode, and where it is offered, rest on these facts.
import path from "node:path";
import { claudeCodeResident } from "@checkrein/adapters-claude/resident";
import { claudeCodeWiring } from "@checkrein/adapters-claude/wiring";
import { addWiring } from "@checkrein/adapters-core/wiring";
import { claudeCode, copilot, type Host, type Step } from "@checkrein/testkit/rig";
import { describe, expect, it } from "vitest";
import { adapterFor } from "../../src/adapters.js";
import { MAIN_HOSTS } from "./hosts.js";
import { createProject } from "./project.js";

const SERVER = path.join(import.meta.dirname, "faulty-server.mjs");
const FAULTS = ["tool-error", "rpc-error", "nonsense", "hangs", "dies"];
const HOOK = { type: "mcp_tool", server: "checkrein", tool: "hook", timeout: 4 };
const touch = (name: string): Step => ({ shell: `touch ${name}` });

function projectWith(host: Host, { mode = "sound", failsClosed = true, fields = ["tool_input"] }) {
  const input = Object.fromEntries(fields.map((field) => [field, `\${${field}}`]));
  const hooks = { PreToolUse: [{ hooks: [{ ...HOOK, input, ...(failsClosed && { onFailure: "block" }) }] }] };
  const isOff = mode === "disabled";
  const args = [SERVER, mode];
  const files: Record<string, string> =
    host === claudeCode
      ? {
          ".claude/settings.json": JSON.stringify({ hooks, disabledMcpjsonServers: isOff ? ["checkrein"] : [] }),
          ".mcp.json": JSON.stringify({ mcpServers: { checkrein: { command: "node", args } } }),
        }
      : {
          ".codex/hooks.json": JSON.stringify({ hooks }),
          ".codex/config.toml": `[mcp_servers.checkrein]\ncommand = "node"\nargs = ${JSON.stringify(args)}\nenabled = ${!isOff}\n`,
        };
  return createProject(host, { files });
}

const requestsIn = (log: string) =>
  log
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe.each(MAIN_HOSTS)("$id", (host) => {
  it.each([true, false])("meets each fault of a running server, with onFailure: %s", async (failsClosed) => {
    const project = projectWith(host, { failsClosed });
    await project.agent(["before", ...FAULTS, "after"].map(touch), { sandbox: false });
    expect(project.exists("before")).toBe(true);
    expect(FAULTS.filter(project.exists)).toEqual(failsClosed ? [] : FAULTS);
    // Only Claude Code starts a dead server again.
    expect(project.exists("after")).toBe(!failsClosed || host === claudeCode);
  });

  it.each([
    { mode: "never-starts", failsClosed: true },
    { mode: "crashes", failsClosed: true },
    { mode: "disabled", failsClosed: true },
    { mode: "disabled", failsClosed: false },
  ])("has a server that is not there ($mode), with onFailure: $failsClosed", async (options) => {
    const project = projectWith(host, options);
    await project.agent([touch("ran")], { sandbox: false });
    expect(project.exists("ran")).toBe(!options.failsClosed);
  });

  it("can send a field that only some payloads have, if it is Claude Code", async () => {
    const project = projectWith(host, { fields: ["tool_input", "agent_id"] });
    await project.agent([touch("ran")], { sandbox: false });
    expect(project.exists("ran")).toBe(host === claudeCode);
  });
});

it("claude-code refuses every call under --strict-mcp-config", async () => {
  const project = projectWith(claudeCode, {});
  await project.agent([touch("ran")], { args: ["--strict-mcp-config"] });
  expect(project.exists("ran")).toBe(false);
});

it("claude-code marks the model's own call to a listed tool, after a hook's call about it", async () => {
  const project = projectWith(claudeCode, { mode: "lists" });
  const tool = "mcp__checkrein__hook";
  await project.agent([{ tool, input: { hook_event_name: "PostToolUse" } }], { args: ["--allowedTools", tool] });
  const [hooks, models] = requestsIn(project.read("wire.log"));
  expect(hooks._meta).toBeUndefined();
  expect(() => claudeCodeResident.read(models.arguments, models._meta)).toThrow("Only a hook");
});

it("claude-code gives the server every event just as it gives it to a command hook", async () => {
  const [file] = claudeCodeWiring.fittedTo?.({ resident: true, everyResult: true }).files ?? [];
  const search = { command: "node", args: [path.join(import.meta.dirname, "search-server.mjs"), "calls.log"] };
  const project = createProject(claudeCode, {
    files: {
      ".claude/settings.json": file ? addWiring(undefined, file).text : "",
      ".mcp.json": JSON.stringify({ mcpServers: { checkrein: { command: "node", args: [SERVER] }, search } }),
    },
  });
  const steps: Step[] = [
    { shell: "echo '${cwd} $& \"é\\n\"'; exit 3" },
    { write: "long.txt", content: '{"line": "${tool_name} ✓"}\n'.repeat(20_000) },
    { tool: "mcp__search__search", input: { query: "zod" } },
    {
      tool: "Agent",
      input: { description: "Help", prompt: "HELPER go", subagent_type: "general-purpose", run_in_background: false },
    },
  ];
  const { hookCalls } = await project.agent(steps, {
    threads: { HELPER: [{ shell: "grep absent notes.txt" }, { say: "Helped." }] },
    args: ["--tools", "Agent,Bash,Write", "--allowedTools", "mcp__search__search"],
  });

  const eventIn = (payload: unknown) => adapterFor("claude-code").parse(payload);
  const served = requestsIn(project.read("wire.log")).map((call) =>
    eventIn(claudeCodeResident.read(call.arguments)?.payload),
  );
  expect(served).toEqual(
    hookCalls.filter(({ event }) => event.includes("ToolUse")).map(({ payload }) => eventIn(payload)),
  );
  expect(served).toHaveLength(10);
  expect(served).toContainEqual(expect.objectContaining({ agentType: "general-purpose", exit: 1 }));
});

it.each([true, false])("copilot runs Claude Code's hooks only if none calls a server: %s", async (hasOne) => {
  const hooks = {
    Stop: [{ hooks: [{ type: "command", command: "touch fired" }] }],
    ...(hasOne && { PreToolUse: [{ hooks: [HOOK] }] }),
  };
  const project = createProject(copilot, { files: { ".claude/settings.json": JSON.stringify({ hooks }) } });
  await project.agent([{ shell: "true" }]);
  expect(project.exists("fired")).toBe(!hasOne);
});
