import path from "node:path";
import { claudeCode, cline, copilot, geminiCli, kimi, opencode } from "@checkrein/testkit/rig";
import { expect, it } from "vitest";
import { adapterFor } from "../../src/adapters.js";
import { CHECKOUT } from "./hosts.js";
import { createGovernedProject, createProject } from "./project.js";

const TOOL = "mcp__pages__search";
const SERVER = { command: "node", args: [path.join(import.meta.dirname, "search-server.mjs"), "calls.log"] };
const WITH_SERVER = ["--mcp-config", JSON.stringify({ mcpServers: { pages: SERVER } })];
const claimDone = { say: "Finished." };
const search = () => ({ tool: TOOL, input: { query: "zod", limit: 10 } });
const configured = (workflow: object) => ({ files: { "checkrein.config.json": JSON.stringify({ workflow }) } });
const CACHED = configured({ cache: { pages: { tools: TOOL } }, caps: { pages: { tools: TOOL, max: { limit: 3 } } } });

it.each(["wiring", "plugin"])(
  "claude-code, by the %s, makes a capped call, is served its reply, and repeats it live",
  async (route) => {
    const project = createProject(claudeCode, CACHED);
    project.checkrein("init", claudeCode.id, "--yes");
    if (route === "plugin") project.checkrein("uninstall", "--yes");
    const plugin = route === "plugin" ? ["--plugin-dir", path.join(CHECKOUT, "apps/plugin")] : [];
    const [first, second, third] = [search(), search(), search()];
    const run = await project.agent([first, second, third, claimDone], {
      args: [...WITH_SERVER, ...plugin, "--allowedTools", TOOL],
    });
    expect(project.read("calls.log")).toBe('{"query":"zod","limit":3}\n'.repeat(2));
    expect(run.answerTo(second)).toMatch(/\[CACHED][^]*Live reply 1[^]*The end/);
    expect(run.answerTo(third)).toContain("Live reply 2");
  },
);

it("weakness 12: claude-code does not run a capped call that the user has not allowed", async () => {
  const project = createGovernedProject(claudeCode, CACHED);
  const call = search();
  const run = await project.agent([call, claimDone], { args: WITH_SERVER });
  expect(run.answerTo(call)).toMatch(/permission/);
  expect(project.exists("calls.log")).toBe(false);
});

it("claude-code gets the briefing and a long root doc whole, and its instructions are logged", async () => {
  const project = createGovernedProject(claudeCode, configured({ rootDoc: { enabled: true }, logInstructions: true }));
  project.write({ "../home/.claude/CLAUDE.md": `${"A rule.\n".repeat(1200)}The last rule.` });
  const { requests } = await project.agent([{ shell: "true" }, claimDone]);
  const sent = JSON.stringify(requests.at(-1)?.body);
  expect(sent).toMatch(/checkrein \d+\.\d+\.\d+\./);
  expect(sent.match(/own instructions follow[^"]*?(\\nA rule\.){1200}\\nThe last rule/g)).toHaveLength(1);
  const { stdout } = project.run("node", [`${CHECKOUT}/apps/cli/dist/bin.cjs`, "log"]);
  expect(stdout).toMatch(/Instructions loaded from .*CLAUDE\.md\n +session_start/);
});

const SERVERS = { mcpServers: { pages: SERVER } };

it.each([
  { host: geminiCli, tool: "mcp_pages_search", file: ".gemini/settings.json", settings: SERVERS },
  {
    host: copilot,
    tool: "pages-search",
    file: "../home/.copilot/mcp-config.json",
    settings: { mcpServers: { pages: { ...SERVER, tools: ["*"] } } },
  },
  { host: kimi, tool: TOOL, file: "../home/.kimi-code/mcp.json", settings: SERVERS },
  {
    host: cline,
    tool: "pages__search",
    file: "../home/.cline/data/settings/cline_mcp_settings.json",
    settings: SERVERS,
  },
  {
    host: opencode,
    tool: "pages_search",
    file: "opencode.json",
    settings: { mcp: { pages: { type: "local", command: [SERVER.command, ...SERVER.args] } } },
  },
])("$host.id caps and serves as far as its adapter says", async ({ host, tool, file, settings }) => {
  const project = createGovernedProject(host, { files: { ...CACHED.files, [file]: JSON.stringify(settings) } });
  const [first, second] = [
    { ...search(), tool },
    { ...search(), tool },
  ];
  const run = await project.agent([first, { shell: "true" }, second, claimDone]);
  const { rewritesInput, servesReplies, longestReply } = adapterFor(host.id).can;
  expect(run.answerTo(first)).toContain("Live reply 1");
  expect(project.read("calls.log")).toBe(
    `{"query":"zod","limit":${rewritesInput ? 3 : 10}}\n`.repeat(servesReplies ? 1 : 2),
  );
  expect(run.answerTo(second)).toMatch(servesReplies ? /\[CACHED][^]*Live reply 1/ : /Live reply 2/);
  expect(run.answerTo(second)).toContain(longestReply ? "The rest was cut" : "The end");
});
