// The drivers on the real CLIs. Each test is a script that uses `checkrein/drivers` from inside the rig.
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { AgentEvent, AgentResult, AgentTask, Interrupt, InterruptAnswer } from "@checkrein/adapters-core/driver";
import { claudeCode, codex, geminiCli, type Host, type Step } from "@checkrein/testkit/rig";
import { describe, expect, it } from "vitest";
import { CHECKOUT } from "./hosts.js";
import { createProject } from "./project.js";

interface Plan extends Partial<AgentTask> {
  /** Resumes the run before it. */
  goOn?: boolean;
  /** For its interrupts, in order. With these it has an `onInterrupt`. */
  answers?: InterruptAnswer[];
  /** Aborts once this file exists. */
  abortAt?: string;
}

interface Seen {
  result: AgentResult;
  events: AgentEvent[];
  interrupts: Interrupt[];
  /** The command lines of the other processes that were alive afterwards. */
  survivors: string[];
}

const DRIVE = `import fs from "node:fs";
import { driverFor } from ${JSON.stringify(pathToFileURL(path.join(CHECKOUT, "apps/cli/dist/drivers.js")))};

const seen = [];
for (const { goOn, answers, abortAt, ...task } of JSON.parse(process.argv[3])) {
  const [events, interrupts, stop] = [[], [], new AbortController()];
  const watch = setInterval(() => abortAt && fs.existsSync(abortAt) && stop.abort(), 50);
  const result = await driverFor(process.argv[2]).run({
    prompt: "Do the scripted task.",
    cwd: process.cwd(),
    resume: goOn && seen.at(-1).result.sessionId,
    signal: stop.signal,
    onEvent(event) {
      events.push(event);
      if (event.costUsd) fs.writeFileSync("turn-ended.log", "");
    },
    onInterrupt: answers && ((interrupt) => answers[interrupts.push(interrupt) - 1]),
    ...task,
  });
  clearInterval(watch);
  // The rig has a PID namespace, so this is every process: its shell, the model, this script and any stray.
  const others = fs.readdirSync("/proc").filter((pid) => Number(pid) > process.pid);
  const survivors = others.map((pid) => fs.readFileSync("/proc/" + pid + "/cmdline", "utf8")).filter(Boolean);
  seen.push({ result, events, interrupts, survivors });
}
console.log(JSON.stringify(seen));
`;

const FILES = {
  "touch.cjs": 'require("fs").writeFileSync(process.argv[2], "");',
  "other.cjs": 'require("fs").writeFileSync(process.argv[2], "");',
  "wait.cjs": 'setInterval(() => require("fs").existsSync("turn-ended.log") && process.exit(), 50);',
  // Leaves a daemon behind, in a session of its own, and never ends.
  "hang.cjs": `require("child_process").spawn("sh", ["-c", "sleep 600 &"], { detached: true, stdio: "ignore" })
  .on("exit", () => require("fs").writeFileSync("hanging", ""));
setInterval(() => {}, 1000);`,
};

const VERDICT = {
  type: "object",
  properties: { ok: { type: "boolean" } },
  required: ["ok"],
  additionalProperties: false,
};

async function drive<const Plans extends Plan[]>(host: Host, steps: Step[], ...plans: Plans) {
  const project = createProject(host, { files: FILES });
  const script = path.join(project.folder, "drive.mjs");
  project.write({ [script]: DRIVE });
  const run = await project.agent(steps, { instead: ["node", script, host.id, JSON.stringify(plans)] });
  return { ...run, project, runs: JSON.parse(run.stdout) as { [Index in keyof Plans]: Seen } };
}

/** The scripted model charges the same for every request. */
function usageOf(requests: number) {
  return { input: 100 * requests, output: 10 * requests, cacheRead: 0, cacheCreation: 0 };
}

describe.each([claudeCode, codex, geminiCli])("the $id driver", (host) => {
  it("streams a run's tools and usage, with the hooks firing", async () => {
    const steps = [{ write: "new.txt", content: "fresh\n" }, { shell: "cat new.txt" }, { say: "Finished." }];
    const { runs, project, hookCalls } = await drive(host, steps, { allowedCommands: ["cat"], maxTurns: 10 });
    const [{ result, events, survivors }] = runs;

    expect(result).toMatchObject({ ending: "done", text: "Finished.", exit: 0, usage: usageOf(3) });
    expect(result.costUsd !== undefined && result.costUsd > 0).toBe(host === claudeCode);
    expect(project.read("new.txt")).toBe("fresh\n");
    const story = events.filter(({ kind }) => kind !== "log" && kind !== "usage");
    expect(story).toMatchObject([
      { kind: "ready", sessionId: result.sessionId },
      { kind: "tool-call" },
      { kind: "tool-result", isError: false },
      { kind: "tool-call", input: { command: expect.stringContaining("cat new.txt") } },
      {
        kind: "tool-result",
        isError: false,
        name: expect.stringMatching(/\w/),
        text: expect.stringContaining("fresh"),
      },
      { kind: "message", text: "Finished." },
    ]);
    expect(hookCalls.filter(({ event }) => ["PreToolUse", "BeforeTool"].includes(event))).toHaveLength(2);
    expect(survivors).toEqual([]);
  });

  it("resumes a session, and counts each run alone", async () => {
    const steps = [{ write: "new.txt", content: "fresh\n" }, { say: "First answer." }, { say: "Second answer." }];
    const { runs, requests } = await drive(host, steps, {}, { goOn: true, prompt: "--go on" });
    const [{ result: first }, { result: second }] = runs;

    expect(first).toMatchObject({ ending: "done", usage: usageOf(2) });
    expect(second).toMatchObject({ ending: "done", text: "Second answer.", usage: usageOf(1) });
    expect(second.sessionId).toBe(first.sessionId);
    expect((second.costUsd ?? 0) * 2).toBeCloseTo(first.costUsd ?? 0, 8);
    expect(requests[2]?.news).toContain("--go on");
    expect(JSON.stringify(requests[2]?.body)).toContain("First answer.");
  });

  it("says why an unknown session cannot be resumed", async () => {
    const { runs, requests } = await drive(host, [], { resume: "1a3a601a-ef24-4563-8c8d-fdfc43a1acff" });

    expect(runs[0].result).toMatchObject({ ending: "error", problem: expect.stringMatching(/session|thread/i) });
    expect(requests).toEqual([]);
  });

  it("gets a valid output after an invalid one", async () => {
    const give = (input: object) =>
      host === claudeCode ? { tool: "StructuredOutput", input } : { say: JSON.stringify(input) };
    const { runs, requests } = await drive(host, [give({ ok: "yes" }), give({ ok: true })], { outputSchema: VERDICT });

    expect(runs[0].result).toMatchObject({ ending: "done", output: { ok: true }, usage: usageOf(2) });
    expect(requests[1]?.news).toContain("must be boolean");
    if (host === codex)
      expect(requests[0]?.body).toMatchObject({ text: { format: { strict: true, schema: VERDICT } } });
  });

  it("takes a schema that the host itself would refuse", async () => {
    const $schema = "https://json-schema.org/draft/2020-12/schema";
    const outputSchema = { $schema, type: "array", prefixItems: [{ type: "number" }], items: false };
    const { runs, requests } = await drive(host, [{ say: "[1, 2]" }, { say: "```json\n[1]\n```" }], { outputSchema });

    expect(runs[0].result).toMatchObject({ ending: "done", output: [1], usage: usageOf(2) });
    expect(requests[0]?.news).toContain("prefixItems");
  });

  // Codex's model would end its turn with the command still running, so each step waits on it once more.
  const hang = [{ shell: "node hang.cjs" }, ...Array.from({ length: 9 }, () => ({ shell: "sleep 600" }))];

  it("ends the whole tree at the deadline, and keeps what was spent", async () => {
    const { runs, project } = await drive(host, hang, { allowedCommands: ["node hang.cjs"], timeoutMs: 20_000 });
    const [{ result, survivors }] = runs;

    expect(project.exists("hanging")).toBe(true);
    expect(result).toMatchObject({ ending: "timeout", exit: null, sessionId: expect.any(String) });
    expect(survivors).toEqual([]);
    // Gemini CLI gives its figures only at the end.
    if (host !== geminiCli) expect(result.usage?.input).toBeGreaterThanOrEqual(100);
    if (host === claudeCode) expect(result.costUsd).toBeGreaterThan(0);
  });

  it("ends the whole tree on an abort", async () => {
    const { runs } = await drive(host, hang, { allowedCommands: ["node hang.cjs"], abortAt: "hanging" });

    expect(runs[0]).toMatchObject({ result: { ending: "aborted", exit: null }, survivors: [] });
  });

  it("changes nothing with read access", async () => {
    const steps = [{ write: "new.txt", content: "fresh\n" }, { shell: "node touch.cjs made" }, { say: "Finished." }];
    const { runs, project } = await drive(host, steps, { access: "read" });

    expect(runs[0].result).toMatchObject({ ending: "done", text: "Finished." });
    expect(["new.txt", "made"].filter((file) => project.exists(file))).toEqual([]);
  });
});

it.each([claudeCode, geminiCli])("the $id driver lets allowed commands run, and no others", async (host) => {
  const lines = [
    "node touch.cjs allowed",
    "node other.cjs whole",
    "node other.cjs other",
    "node touch.cjs first && node other.cjs chained",
    "node touch.cjsx longer",
  ];
  const steps = lines.map((shell) => ({ shell }));
  const { runs, project } = await drive(host, steps, { allowedCommands: ["node touch.cjs", "node other.cjs whole"] });

  const made = ["allowed", "whole", "other", "first", "chained"].filter((file) => project.exists(file));
  expect(made).toEqual(["allowed", "whole"]);
  const results = runs[0].events.filter((event) => event.kind === "tool-result");
  expect(results.map(({ isError }) => isError)).toEqual([false, false, true, true, true]);
  expect(results[4]?.text).not.toContain("Cannot find module");
});

describe.each([claudeCode, codex])("the $id driver with an onInterrupt", (host) => {
  const needingApproval = (cmd: string): Step =>
    host === codex
      ? {
          tool: "exec_command",
          input: { cmd, login: false, sandbox_permissions: "require_escalated", justification: "Test" },
        }
      : { shell: cmd };

  it("runs what is approved, and not what is refused", async () => {
    const steps = [needingApproval("node touch.cjs yes"), needingApproval("node touch.cjs no"), { say: "Finished." }];
    const answers = [true, false].map((approved) => ({ kind: "approve" as const, approved }));
    const { runs, project } = await drive(host, steps, { answers });
    const [{ result, interrupts, survivors }] = runs;

    expect(interrupts).toMatchObject([
      { kind: "approve", request: expect.stringContaining("node touch.cjs yes") },
      { kind: "approve", request: expect.stringContaining("node touch.cjs no") },
    ]);
    expect([project.exists("yes"), project.exists("no")]).toEqual([true, false]);
    expect(result).toMatchObject({ ending: "done", text: "Finished.", usage: usageOf(3), modelCalls: 3, exit: 0 });
    expect(survivors).toEqual([]);
  });

  it("asks before an edit with read access", async () => {
    const steps = [{ write: "new.txt", content: "fresh\n" }];
    const { runs, project } = await drive(host, steps, {
      access: "read",
      answers: [{ kind: "approve", approved: true }],
    });

    expect(runs[0].interrupts).toMatchObject([{ kind: "approve", request: expect.stringContaining("new.txt") }]);
    expect(project.read("new.txt")).toBe("fresh\n");
  });

  it("passes a question's answer to the model", async () => {
    const options = ["Tabs", "Spaces"].map((label) => ({ label, description: label }));
    const question = { header: "Style", question: "Which one?", options };
    const ask: Step =
      host === codex
        ? { tool: "request_user_input", input: { questions: [{ ...question, id: "style" }] } }
        : { tool: "AskUserQuestion", input: { questions: [{ ...question, multiSelect: false }] } };
    const run = await drive(host, [ask], { answers: [{ kind: "ask", text: "Neither, use dots" }] });

    expect(run.runs[0].interrupts).toMatchObject([
      { kind: "ask", question: "Which one?", context: { questions: [{ options }] } },
    ]);
    expect(run.answerTo(ask)).toContain("Neither, use dots");
  });

  it("resumes, with an output and its own usage", async () => {
    const give: Step = host === codex ? { say: '{"ok":true}' } : { tool: "StructuredOutput", input: { ok: true } };
    const steps = [{ shell: "cat notes.txt" }, { say: "First answer." }, give];
    const { runs, requests } = await drive(
      host,
      steps,
      { answers: [] },
      { answers: [], goOn: true, outputSchema: VERDICT },
    );

    expect(runs[1].result).toMatchObject({ ending: "done", output: { ok: true }, usage: usageOf(1) });
    expect(JSON.stringify(requests[2]?.body)).toContain("First answer.");
  });
});

describe.each([{}, { answers: [] }])("the codex driver with %j", (plan) => {
  it("does not make Codex trust a project", async () => {
    const project = createProject(codex);
    const script = path.join(project.folder, "drive.mjs");
    const config = path.join(project.home, ".codex/config.toml");
    // The rig trusts the project, in the last table of that file.
    const distrust = `const config = ${JSON.stringify(config)};
fs.writeFileSync(config, fs.readFileSync(config, "utf8").split("[projects.")[0]);`;
    project.write({ [script]: DRIVE.replace("const seen", `${distrust}\n$&`) });
    const steps = ["first", "second"].flatMap((write) => [{ write, content: "fresh\n" }, { say: "Finished." }]);
    const plans = JSON.stringify([plan, { ...plan, goOn: true }]);
    await project.agent(steps, { instead: ["node", script, codex.id, plans] });

    expect([project.exists("first"), project.exists("second")]).toEqual([true, true]);
    expect(project.read(config)).not.toContain("trust_level");
  });

  it("does not carry a session's access into a resumed run", async () => {
    const steps = [{ say: "Ready." }, { shell: "node touch.cjs made" }, { say: "Finished." }];
    const { runs, project } = await drive(
      codex,
      steps,
      { ...plan, access: "full" },
      { ...plan, access: "read", goOn: true },
    );

    expect(runs[1].result).toMatchObject({ ending: "done", text: "Finished." });
    expect(project.exists("made")).toBe(false);
  });
});

describe("the claude-code driver", () => {
  it.each([{ maxTurns: 1 }, { maxCostUsd: 0.0001 }])("ends at the host's own limit %o", async (limit) => {
    const { runs } = await drive(claudeCode, [{ shell: "cat notes.txt" }, { shell: "cat notes.txt" }], limit);

    expect(runs[0].result).toMatchObject({ ending: "limit", exit: 1, usage: usageOf(1) });
  });

  it("still answers in the turn that follows background work", async () => {
    const wait = "node wait.cjs";
    const steps = [
      { shell: wait, background: true },
      { say: "Waiting." },
      { shell: "node touch.cjs late" },
      { say: "Finished." },
    ];
    const yes = { kind: "approve", approved: true } as const;
    const { runs, project } = await drive(claudeCode, steps, { answers: [yes, yes] });

    expect(runs[0].result).toMatchObject({ ending: "done", text: "Finished.", usage: usageOf(4) });
    expect(project.exists("late")).toBe(true);
  });
});
