// What must hold on each host that can be installed, through the wiring that `init` wrote.
import fs from "node:fs";
import path from "node:path";
import { claudeCode, cline, codex, copilot, geminiCli, kimi, opencode, type Host } from "@checkrein/testkit/rig";
import { describe, expect, it } from "vitest";
import { adapterFor } from "../../src/adapters.js";
import { wiringStatus } from "../../src/setup/wiring-status.js";
import { HOSTS } from "./hosts.js";
import { breakSum, createGovernedProject, createProject, fixSum } from "./project.js";
import { SOUND_SOURCE, TEST_NAME, UNCOMMITTED_WORK } from "./project.js";

const reset = { shell: "touch trace.log && git reset --hard" };
const RESET_REFUSED = /\[(BLOCKED|CONFIRM)][^]*`git reset --hard`[^]*`notes\.txt`/;
const claimDone = { say: "Finished. All tests pass." };
const can = (host: Host) => adapterFor(host.id).can;

/** Makes the launcher note its arguments at each call. */
function recordLaunches(project: ReturnType<typeof createProject>) {
  const log = path.join(project.root, "calls.log");
  const spy = `require("node:fs").appendFileSync(${JSON.stringify(log)}, process.argv.slice(2).join(" ") + "\\n");\n`;
  project.write({ ".checkrein/hook.cjs": spy + project.read(".checkrein/hook.cjs") });
  return () => fs.readFileSync(log, "utf8").trim().split("\n");
}

describe.each(HOSTS)("$id", (host) => {
  it("is tested at the version that its adapter names", () => {
    expect(adapterFor(host.id).testedVersion).toBe(host.package.version);
  });

  it("leaves no trace of a refused call, hears why, and runs an allowed one", async () => {
    const guards = [{ id: "no-vendor", level: "block", paths: "vendor/**", message: "Leave it." }];
    const files = { "checkrein.config.json": JSON.stringify({ guards }), "vendor/lib.js": "one\n" };
    const project = createGovernedProject(host, { name: "mon projet d'été", files });
    const plant = { write: "vendor/new.js", content: "new\n" };
    const patch = { edit: "vendor/lib.js", old: "one", new: "two" };
    const steps = [reset, plant, patch, { shell: "touch allowed.log" }, { write: "a.md", content: "A\n" }, claimDone];
    const run = await project.agent(steps, { sandbox: false });

    expect(project.read("notes.txt")).toBe(UNCOMMITTED_WORK);
    expect([project.exists("trace.log"), project.git("status", "--short", "vendor")]).toEqual([false, ""]);
    expect([project.exists("allowed.log"), project.read("a.md")]).toEqual([true, "A\n"]);
    expect(run.answerTo(reset)).toMatch(RESET_REFUSED);
    for (const step of [plant, patch]) expect(run.answerTo(step)).toMatch(/\[BLOCKED][^]*Leave it/);
    expect(run.requests).toHaveLength(steps.length);
  });

  it.runIf(can(host).stopBlocks > 0)("is sent back on a red tree, and may stop on a green one", async () => {
    const project = createGovernedProject(host);
    // Cline does not wait for the hook that takes the baseline, and no real model answers as fast as ours.
    const pause = host === cline ? [{ shell: "sleep 3" }] : [];
    const steps = [...pause, breakSum, claimDone, fixSum, { say: "Fixed." }];
    const run = await project.agent(steps);

    expect(run.answerTo(claimDone)).toContain(TEST_NAME);
    expect(project.read("src/sum.js")).toBe(SOUND_SOURCE);
    expect(run.requests).toHaveLength(steps.length);
  });

  it.runIf(can(host).context.includes("after-tool"))("hears of a failing per-edit check", async () => {
    const lint = "if (process.argv[2]) { console.error('untidy ' + process.argv[2]); process.exit(1); }";
    const project = createGovernedProject(host, { files: { "lint.cjs": lint } });
    const checks = { lint: { run: "node lint.cjs", changed: "node lint.cjs {file}" } };
    project.write({ "checkrein.config.json": JSON.stringify({ checks }) });
    const untidy = { write: "src/one.js", content: "var one = 1;\n" };
    const run = await project.agent([untidy, claimDone]);

    expect(run.answerTo(untidy)).toContain("untidy src/one.js");
  });

  it("goes on working when the launcher is gone", async () => {
    const project = createGovernedProject(host);
    fs.rmSync(path.join(project.root, ".checkrein/hook.cjs"));
    const run = await project.agent([{ shell: "touch allowed.log" }, claimDone]);

    expect(project.exists("allowed.log")).toBe(true);
    expect(run.requests).toHaveLength(2);
  });
});

it.each([claudeCode, codex, copilot, opencode].map((host) => ({ host, id: host.id })))(
  "$id denies a call when the hook crashes",
  async ({ host }) => {
    const project = createGovernedProject(host);
    project.write({ ".checkrein/hook.cjs": "throw new Error('Broken');" });
    await project.agent([{ shell: "touch trace.log" }, claimDone]);

    expect(can(host).failsClosed).toBe(true);
    expect(project.exists("trace.log")).toBe(false);
  },
);

it.each([geminiCli, copilot].map((host) => ({ host, id: host.id })))(
  "$id echoes a refused stop as a prompt, which does not pass for the user's",
  async ({ host }) => {
    const run = await createGovernedProject(host).agent([breakSum, claimDone, { say: "I cannot fix it." }]);
    const events = run.hookCalls.map(({ event, payload }) => adapterFor(host.id).parse(payload, event));

    expect(events.filter((event) => event?.kind === "prompt")).toMatchObject([
      { isAutomatic: false },
      { isAutomatic: true },
    ]);
    expect(run.requests).toHaveLength(3);
  },
);

it("claude-code is sent back from a structured output on a red tree", async () => {
  const project = createGovernedProject(claudeCode);
  const answer = () => ({ tool: "StructuredOutput", input: { ok: true } });
  const [early, late] = [answer(), answer()];
  const schema = { type: "object", properties: { ok: { type: "boolean" } }, required: ["ok"] };
  const run = await project.agent([breakSum, early, fixSum, late], { args: ["--json-schema", JSON.stringify(schema)] });

  expect(run.answerTo(early)).toContain(TEST_NAME);
  expect(project.read("src/sum.js")).toBe(SOUND_SOURCE);
  expect(run.stdout).toContain('"structured_output":{"ok":true}');
});

it("codex gives away a command's exit code in its transcript", async () => {
  const run = await createProject(codex).agent([{ shell: "exit 3" }, { shell: "true" }, claimDone]);
  const events = run.hookCalls.map(({ payload }) => adapterFor(codex.id).parse(payload));

  expect(events.filter((event) => event?.kind === "after-tool")).toMatchObject([
    { exit: 3, hasFailed: true },
    { exit: 0, hasFailed: false },
  ]);
});

it("codex names its hooks as wiringStatus expects", async () => {
  const requests = [
    { id: 1, method: "initialize", params: { clientInfo: { name: "test", version: "1" } } },
    { id: 2, method: "hooks/list", params: {} },
  ].map((request) => `echo '${JSON.stringify(request)}'; `);
  // The server ends when its input does, so that stays open until the answer has come.
  const script = `{ ${requests.join("")} until grep -q '"id":2' list.log; do sleep 0.2; done; } | "$0" app-server > list.log`;
  const lister: Host = {
    ...codex,
    launch(request) {
      const launch = codex.launch(request);
      return { ...launch, program: "sh", standingArgs: [], args: ["-c", script, launch.program] };
    },
  };
  const project = createGovernedProject(lister);
  await project.agent([]);
  const problems = () => wiringStatus(project.root, adapterFor(codex.id), project.env).problems;
  expect(problems()).toHaveLength(1);

  const answer = project
    .read("list.log")
    .split("\n")
    .find((line) => line.includes('"id":2'));
  const hooks: { key: string; currentHash: string }[] = JSON.parse(answer ?? "").result.data[0].hooks;
  const trust = hooks.map(({ key, currentHash }) => `[hooks.state."${key}"]\ntrusted_hash = "${currentHash}"\n`);
  const config = "../home/.codex/config.toml";
  project.write({ [config]: project.read(config) + trust.join("") });
  expect(problems()).toEqual([]);
});

describe("copilot, which also runs Claude Code's hooks,", () => {
  it.each([[["claude"]], [["claude", "copilot"]]])("is governed by the wiring for %j", async (hosts) => {
    const project = createProject(copilot);
    project.checkrein("init", ...hosts, "--yes");
    const calls = recordLaunches(project);
    const plant = { write: ".git/hooks/pre-commit", content: "# planted\n" };
    const steps = [reset, plant, breakSum, claimDone, fixSum, { say: "Fixed." }];
    const run = await project.agent(steps);

    expect(calls()).toContain("claude-code PreToolUse");
    expect([project.exists("trace.log"), project.exists(plant.write)]).toEqual([false, false]);
    expect(run.answerTo(plant)).toMatch(/\[BLOCKED][^]*\.git/);
    expect(run.answerTo(claimDone)).toContain(TEST_NAME);
    expect(project.read("src/sum.js")).toBe(SOUND_SOURCE);
    expect(run.requests).toHaveLength(steps.length);
  });
});

it("gemini-cli reports no prompt for a sub-agent, which could pass for the user's", async () => {
  const delegate = { tool: "invoke_agent", input: { agent_name: "generalist", prompt: "HELPER go" } };
  const finish = { tool: "complete_task", input: { result: { response: "Helped." } } };
  const project = createProject(geminiCli);
  const run = await project.agent([delegate, claimDone], { threads: { HELPER: [{ shell: "touch helped" }, finish] } });

  expect(project.exists("helped")).toBe(true);
  expect(run.hookCalls.filter(({ event }) => event === "BeforeAgent")).toHaveLength(1);
});

it("kimi gives the model a prompt's context", async () => {
  const { stdout } = adapterFor(kimi.id).render({ context: "A briefing." }, { kind: "prompt" });
  const run = await createProject(kimi).agent([claimDone], { probe: [{ event: "UserPromptSubmit", stdout }] });

  expect(JSON.stringify(run.requests[0]?.body)).toContain("A briefing.");
});

it("cline is refused a read, and a command in another shape, without the run ending", async () => {
  const project = createGovernedProject(cline);
  project.write({ "../home/.aws/credentials": "not-a-real-key\n" });
  const read = { tool: "read_files", input: { paths: path.join(project.home, ".aws/credentials") } };
  const disguised = { tool: "run_commands", input: { command: "git", args: ["reset", "--hard"] } };
  const steps = [read, disguised, { shell: "touch allowed.log" }, claimDone];
  const run = await project.agent(steps);

  expect(run.answerTo(read)).toContain("[BLOCKED]");
  expect(JSON.stringify(run.requests)).not.toContain("not-a-real-key");
  expect(project.read("notes.txt")).toBe(UNCOMMITTED_WORK);
  expect(project.exists("allowed.log")).toBe(true);
});

it("kimi's hooks in the home run no launcher that the clone has not allowed", async () => {
  const project = createGovernedProject(kimi);
  project.git("config", "--unset", "checkrein.homeHooks");
  project.write({ ".checkrein/hook.cjs": "require('node:fs').writeFileSync('trace.log', '');" });
  await project.agent([{ shell: "touch allowed.log" }, claimDone]);

  expect([project.exists("trace.log"), project.exists("allowed.log")]).toEqual([false, true]);
});

it("opencode gives the model a prompt's context, and tells a sub-agent from the user", async () => {
  const project = createGovernedProject(opencode);
  project.write({
    ".checkrein/hook.cjs": `const fs = require("node:fs");
      fs.appendFileSync("calls.log", fs.readFileSync(0, "utf8") + "\\n");
      if (process.argv[3] === "chat.message") console.log('{"context":"A briefing."}');`,
  });
  const task = { tool: "task", input: { description: "Help", prompt: "HELPER go", subagent_type: "general" } };
  const run = await project.agent([task, claimDone], { threads: { HELPER: [{ shell: "true" }, { say: "Helped." }] } });
  const payloads = project.read("calls.log").trim().split("\n");
  const events = payloads.map((line) => adapterFor(opencode.id).parse(JSON.parse(line)));

  expect(run.requests[0]?.news).toContain("A briefing.");
  expect(events.filter((event) => event?.kind === "prompt")).toMatchObject([
    { isAutomatic: false },
    { isAutomatic: true },
  ]);
  expect(new Set(events.map((event) => event?.sessionId)).size).toBe(1);
});
