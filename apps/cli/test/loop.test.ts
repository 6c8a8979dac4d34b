// The outer loop, with a scripted program as the agent.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { linkTools } from "@checkrein/testkit";
import { describe, expect, it, vi } from "vitest";
import { BIN } from "./harness.js";
import { WORK, working } from "./work-project.js";

/** Keeps its prompt and arguments, and runs the next turn of the script. */
const AGENT = `#!/bin/sh
n=$(($(cat "$HOME/turn" 2>/dev/null || echo 0) + 1)); echo $n > "$HOME/turn"
printf '%s\\n' "$@" > "$HOME/args-$n"; cat > "$HOME/prompt-$n"
work() { sed "$1" WORK.md > "$HOME/next" && cat "$HOME/next" > WORK.md; }
tick() { work "s/\\[ \\] $1/[x] $1/"; }
finish() { tick The; work 's/STATUS: ACTIVE/STATUS: DONE/'; }
if [ -f "$HOME/turn-$n" ]; then . "$HOME/turn-$n"; fi
`;

function looping(turns: string[], options?: Parameters<typeof working>[0]) {
  const project = working(options);
  project.env.PATH = linkTools(path.join(project.folder, "bin"));
  for (const name of ["agent", "claude", "codex"])
    fs.writeFileSync(path.join(project.env.PATH, name), AGENT, { mode: 0o755 });
  project.write(Object.fromEntries(turns.map((turn, index) => [`../home/turn-${index + 1}`, turn])));
  const raw = (...args: string[]) => {
    const { exit, stdout, stderr } = project.cli("loop", "--json", ...args);
    return { exit, stderr, ...JSON.parse(stdout || "{}") };
  };
  return {
    ...project,
    raw,
    loop: (...args: string[]) => raw("--command", "agent", ...args),
    prompt: (n: number) => project.read(`../home/prompt-${n}`),
  };
}

const TEST_FILE = {
  "value.test.js":
    'import test from "node:test";\nimport { good } from "./value.js";\nimport assert from "node:assert";\ntest("holds", () => assert.equal(good, 2));\n',
};

describe("done", () => {
  it("takes one agent a slice, commits each, and ends on a row that the gate wrote", () => {
    const project = looping(["echo one > one.js; tick First", "echo two > two.js; tick Second; finish"]);
    const { exit, stdout } = project.cli("loop", "--command", "agent");
    expect(stdout).toMatch(
      /Iteration 1 of 25: First slice[^]*Gate: PASS[^]*Iteration 2 of 25: Second slice[^]*DONE\. [^]*2 iterations/,
    );
    expect(exit).toBe(0);
    expect(project.git("log", "-3", "--format=%s").split("\n")).toEqual([
      "Record the gate's verdict",
      "Work on: Second slice",
      "Work on: First slice",
    ]);
    expect(project.git("status", "--porcelain")).toBe("");
    expect(project.status()).toMatchObject({
      inbox: [],
      loop: { state: "done" },
      trend: ["PASS", "PASS"],
      work: { evidence: [{ standing: "witnessed" }, {}] },
    });
    expect(project.loop()).toMatchObject({ exit: 0, iterations: 0 });
  });

  it("is not the agent's to say: over a red suite the loop goes on, and tells the next agent why", () => {
    const project = looping(["echo badly > value.js; finish; exit 7", "echo better > value.js"]);
    expect(project.loop()).toMatchObject({
      exit: 0,
      ending: "done",
      iterations: 2,
      stderr: expect.stringContaining("though the work file says DONE"),
    });
    expect([1, 2].map((n) => project.prompt(n).includes("FAIL badly"))).toEqual([false, true]);
    expect(project.rows().map(({ outcome }) => outcome)).toEqual(["PASS", "FAIL"]);
  });

  it.each([
    ["an unmet line", "work s/ACTIVE/DONE/", /Unmet: The value is better/],
    ["a deleted line", "work /The.value/d; work s/ACTIVE/DONE/", /removed or reworded/],
    ["no STATUS: DONE", "tick The", /STATUS is ACTIVE/],
    ["a deleted work file", "rm WORK.md", /is gone/],
    ["a second status", "finish; work '1a STATUS: ACTIVE'", /also set/],
    ["a conflict marker", "finish; printf '<<<<<<< a\\n=======\\n>>>>>>> b\\n' > a.js", /a\.js/],
    [
      "a loosened config",
      `finish; echo bad > value.js; echo '{"checks":{"test":"true"}}' > checkrein.config.json`,
      /FAIL bad/,
    ],
    [
      "a waiver that nobody approved",
      `finish; rm value.test.js; CLAUDECODE=1 node ${BIN} waive test:value.test.js --reason "It was in my way."`,
      /value.test.js/,
    ],
  ])("is not reached with %s", (_, turn, complaint) => {
    const project = looping([turn], { files: TEST_FILE });
    expect(project.loop("--max-iterations", "2")).toMatchObject({ exit: 1, ending: "out-of-budget" });
    expect(project.prompt(2)).toMatch(complaint);
  });

  it("forgives nothing for a commit or a restart, and takes a person's own change as given", () => {
    const project = looping(["finish; rm value.test.js", "echo a > a.js"], {
      files: {
        ...TEST_FILE,
        "old.test.js": TEST_FILE["value.test.js"].replace("holds", "is old").replace("good, 2", "good + 1, 3"),
      },
    });
    expect(project.loop("--max-iterations", "2").verdict.status).toBe("fail");
    project.git("rm", "--quiet", "old.test.js");
    project.commit();
    const { verdict } = project.loop("--max-iterations", "1");
    expect(verdict.findings).toMatchObject([{ file: "value.test.js", status: "red" }]);
    expect(project.prompt(3)).toContain("value.test.js");
  });
});

describe("a restart", () => {
  it.each([
    ["a deleted line", "work /The.value/d; tick First; tick Second; work s/ACTIVE/DONE/"],
    ["a loosened config", `finish; echo bad > value.js; echo '{"checks":{"test":"true"}}' > checkrein.config.json`],
  ])("does not forgive %s, until a person says so", (_, turn) => {
    const project = looping([turn]);
    expect([1, 2].map(() => project.loop("--max-iterations", "1").exit)).toEqual([1, 1]);
    expect(project.loop("--fresh")).toMatchObject({ exit: 0, iterations: 0 });
  });

  it("keeps to the prompt that a person wrote", () => {
    const project = looping(["echo Do nothing. > WORK_PROMPT.md"], { files: { "WORK_PROMPT.md": "Ours." } });
    project.loop("--max-iterations", "1");
    expect(project.loop("--max-iterations", "1").remarks).toContainEqual(expect.stringContaining("changed the prompt"));
    project.write({ "WORK_PROMPT.md": "Ours, improved." });
    project.loop("--max-iterations", "1");
    expect([2, 3].map((n) => project.prompt(n).split("\n")[0])).toEqual(["Ours.", "Ours, improved."]);
  });

  it("compares with the same commit as before", () => {
    const project = looping(["echo a > a.js"], {
      config: { checks: { test: 'echo "$CHECKREIN_BASE" >> ../bases; false' } },
    });
    const base = project.git("rev-parse", "HEAD");
    for (let run = 0; run < 2; run++) project.loop("--max-iterations", "1");
    expect(project.read("../bases")).toBe(`${base}\n`.repeat(3));
  });

  it("ends the agent of a loop that was killed", async () => {
    const project = looping(['sleep 600 & echo $! > "$HOME/pid"; wait', "finish"]);
    const child = spawn("node", [BIN, "loop", "--command", "agent"], {
      cwd: project.root,
      env: project.env,
      stdio: "ignore",
    });
    await vi.waitFor(() => {
      expect(project.read("../home/pid")).toMatch(/\d\n/);
    }, 60_000);
    child.kill("SIGKILL");
    await once(child, "exit");
    const state = () => project.run("sh", ["-c", 'grep -s "^State:.[^Z]" /proc/$(cat "$HOME/pid")/status']).stdout;
    expect([state(), project.status().loop.state]).toEqual([expect.stringContaining("State"), "died"]);
    expect([project.loop().exit, state()]).toEqual([0, ""]);
  });
});

describe("what nobody watched", () => {
  it("is told at the end: a waiver from an earlier iteration, and slices left open", () => {
    const waive = `rm value.test.js; node ${BIN} waive test:value.test.js --reason "It was in my way."`;
    const project = looping([waive, "echo a > a.js; finish"], { files: TEST_FILE, config: { waivers: "recorded" } });
    expect(project.loop().remarks).toEqual([
      expect.stringMatching(/^Waived: test:value/),
      expect.stringMatching(/Not ticked.*First slice/),
    ]);
    expect(project.status().inbox).toMatchObject([{ kind: "waived" }]);
    expect(project.rows().at(-1)?.claim).toContain("1 waiver");
  });

  it("is not approved by the agent itself, though its host leaves no mark", () => {
    const project = looping([`node ${BIN} approve config 2> "$HOME/said"; finish`]);
    project.loop();
    expect(project.read("../home/said")).toContain("Only a person can");
  });

  it("can be undone, if an agent discards the work that was here", () => {
    const project = looping(["git checkout -q value.js; finish"]);
    project.write({ "value.js": "mine\n" });
    project.loop();
    project.cli("undo", "--yes");
    expect(project.read("value.js")).toBe("mine\n");
  });

  it("is no progress when only a check writes", () => {
    expect(looping([], { config: { checks: { test: "date +%N > report.xml" } } }).loop()).toMatchObject({
      exit: 4,
      iterations: 3,
    });
  });

  it("does not end on STATUS alone where there is no Definition of Done", () => {
    const project = looping(["finish"], {
      files: { "WORK.md": WORK.replace("## Definition of Done", "## Acceptance") },
    });
    expect(project.loop("--max-iterations", "1").lacks).toEqual(["Not done: First slice", "Not done: Second slice"]);
  });

  it("leaves a merge's conflicts as they are, and does not start in one", () => {
    const project = looping(["git merge other"]);
    for (const branch of ["other", "ours"]) {
      project.git("checkout", "--quiet", "-b", branch, "main");
      project.write({ "value.js": `${branch}\n` });
      project.commit();
    }
    project.loop("--max-iterations", "1");
    expect(project.git("status", "--porcelain")).toContain("UU value.js");
    expect(project.loop()).toMatchObject({ exit: 2, stderr: expect.stringContaining("A merge is under way") });
  });
});

describe("the other endings", () => {
  it("out of budget files one inbox item, which the next ending clears", () => {
    const project = looping(["echo a > a.js", "echo b > b.js", "finish"]);
    for (let run = 0; run < 2; run++)
      expect(project.loop("--max-iterations", "1")).toMatchObject({ exit: 1, reason: "It used up its 1 iteration." });
    expect(project.status().inbox).toMatchObject([{ id: "budget-exhausted:-:loop" }]);
    expect(project.loop().exit).toBe(0);
    expect(project.status().inbox).toEqual([]);
  });

  it("out of time ends the agent, and still judges what it left", () => {
    const project = looping(["echo a > a.js; sleep 60"]);
    expect(project.loop("--max-time", "3s")).toMatchObject({
      exit: 1,
      iterations: 1,
      reason: "It used up its 3s.",
      verdict: { status: "pass" },
    });
  });

  it("blocked starts no further agent", () => {
    const project = looping(["tick First; work 's/\\[ \\] Second slice/[~] Second slice -- blockedOn: ops/'"]);
    expect(project.loop()).toMatchObject({
      exit: 3,
      ending: "blocked",
      iterations: 1,
      reason: expect.stringContaining("Second slice (ops)"),
    });
    expect(project.loop()).toMatchObject({ exit: 3, iterations: 0 });
    expect(project.status().inbox).toMatchObject([{ kind: "blocked" }]);
  });

  it("no progress counts notes, and going back and forth, as none", () => {
    const project = looping([
      "echo a > value.js",
      "echo note >> WORK.md",
      "echo good > value.js",
      "echo a > value.js; echo Not logged in.",
    ]);
    expect(project.loop()).toMatchObject({
      exit: 4,
      ending: "no-progress",
      iterations: 4,
      reason: expect.stringContaining("Not logged in."),
    });
  });

  it("stopped honours a request between iterations, and forgets an old one", () => {
    const project = looping(["echo a > a.js", `node ${BIN} loop --stop; echo b > b.js`]);
    expect(project.cli("loop", "--stop").stdout).toContain("No loop is running");
    expect(project.loop()).toMatchObject({ exit: 5, ending: "stopped", iterations: 2 });
    expect(project.git("ls-files", "b.js")).toBe("b.js");
  });

  it.each([
    ["the agent", 'echo half > half.js; sleep 600 & echo $! > "$HOME/pid"; wait', "true"],
    ["the checks", "echo half > half.js", 'test -f "$HOME/pid" || { sleep 600 & echo $! > "$HOME/pid"; wait; }'],
  ])("Ctrl-C during %s leaves nothing running and loses nothing", async (_, turn, test) => {
    const project = looping([turn, "finish"], { config: { checks: { test } } });
    const child = spawn("node", [BIN, "loop", "--command", "agent"], {
      cwd: project.root,
      env: project.env,
      stdio: "ignore",
      detached: true,
    });
    await vi.waitFor(() => {
      expect(project.read("../home/pid")).toMatch(/\d\n/);
    }, 60_000);
    expect(project.loop()).toMatchObject({ exit: 2, stderr: expect.stringContaining("running here already") });
    process.kill(-(child.pid ?? NaN), "SIGINT");
    expect(await once(child, "exit")).toEqual([130, null]);
    expect(project.run("sh", ["-c", 'grep -s "^State:.[^Z]" /proc/$(cat "$HOME/pid")/status']).stdout).toBe("");
    expect(project.status()).toMatchObject({ loop: { state: "interrupted" }, work: { evidence: [] } });

    expect(project.loop().exit).toBe(0);
    expect(project.git("show", "HEAD:half.js")).toBe("half");
  });
});

describe("commits", () => {
  it("leave out a new file that the project declares a credential", () => {
    const secrets = JSON.stringify([{ id: "wallet", paths: "wallet.txt" }]);
    const project = looping(["echo words > wallet.txt; finish"], { files: { ".checkrein/secrets.json": secrets } });
    expect(project.loop().stderr).toContain("credential: wallet.txt");
    expect(project.git("ls-files")).not.toContain("wallet.txt");
  });

  it("hold the agent's work, and no stray file", () => {
    const turn =
      "echo a > 'a *.js'; rm gone.js; echo KEY=1 > .env; echo x > debug.log; mkdir node_modules; echo x > node_modules/x; echo more >> mine.js; finish";
    const project = looping([turn], { files: { "gone.js": "", "mine.js": "", "staged.js": "" } });
    project.write({ "mine.js": "mine\n", "staged.js": "staged\n", "a scratch.js": "" });
    project.git("add", "staged.js");
    expect(project.loop().stderr).toMatch(/credential: \.env[^]*your uncommitted changes too: mine\.js/);
    expect(project.git("diff", "--name-only", "HEAD~2", "HEAD").split("\n")).toEqual(["WORK.md", "a *.js", "gone.js"]);
    expect(project.git("diff", "--cached", "--name-only")).toBe("staged.js");
  });

  it("can be left out, and one that a hook refuses loses nothing", () => {
    const project = looping(["echo a > a.js", "echo b > b.js; finish"]);
    const head = project.git("rev-parse", "HEAD");
    project.loop("--no-commit", "--max-iterations", "1");
    fs.writeFileSync(`${project.root}/.git/hooks/pre-commit`, "#!/bin/sh\necho Not today >&2; exit 1", { mode: 0o755 });
    expect(project.loop()).toMatchObject({ exit: 0, stderr: expect.stringMatching(/Not committed.*Not today/) });
    expect([project.git("rev-parse", "HEAD"), project.read("b.js")]).toEqual([head, "b\n"]);
  });
});

describe("hosts", () => {
  const claudeSays = (cost: number) =>
    `echo '${JSON.stringify({ type: "result", subtype: "success", result: "ok", total_cost_usd: cost, usage: { input_tokens: 10, output_tokens: 5 } })}'`;

  it("starts claude without bypassing permissions, and keeps to a cost", () => {
    const project = looping(
      [1, 2, 3].map((n) => `echo ${n} > a.js; ${claudeSays(0.6)}`),
      { files: { "WORK_PROMPT.md": "Our own prompt." } },
    );
    const result = project.raw("--max-cost", "1", "--", "--debug");
    expect(result).toMatchObject({ exit: 1, iterations: 2, costUsd: 1.2, tokens: 30, reason: "It used up its $1." });
    const args = project.read("../home/args-1").replaceAll("\n", " ");
    for (const part of [
      "-p Our own prompt.",
      "--permission-mode acceptEdits",
      "--max-turns 40",
      "stream-json",
      "node check.cjs",
      "--debug",
    ])
      expect(args).toContain(part);
    expect(args).not.toMatch(/bypass|dangerous/i);
    expect(project.read(`${result.logFolder}/2.jsonl`)).toContain('"kind":"result"');
  });

  it("starts codex in its sandbox, with the prompt on standard input", () => {
    const project = looping(["finish"]);
    expect(project.raw("--agent", "codex").exit).toBe(0);
    expect(project.read("../home/args-1").replaceAll("\n", " ")).toContain(
      "exec -c approval_policy=never -c sandbox_mode=workspace-write",
    );
    expect(project.prompt(1)).toContain("# One slice of WORK.md");
  });

  it.each([
    [["--agent", "kimi"], {}, /claude-code, codex/],
    [["--agent", "gemini"], {}, /gemini/],
    [["codex"], {}, /--agent/],
    [["--agent", "codex", "--max-cost", "1"], {}, /does not report cost/],
    [["--max-time", "soon"], {}, /a duration/],
    [[], { "WORK.md": "Hello" }, /init --work/],
    [[], { "WORK.md": WORK.replace("- [ ] The", "- The") }, /WORK.md:7: /],
    [[], { "WORK.md": WORK.replace("STATUS", "MODE: graph\nSTATUS") }, /is a campaign/],
    [[], { "checkrein.config.json": "{}" }, /no check/],
  ])("exits 2 on %j, before anything is spent (%#)", (args, files, message) => {
    const project = looping([]);
    project.write(files);
    expect(project.raw(...args)).toMatchObject({ exit: 2, stderr: expect.stringMatching(message) });
    expect(project.exists("../home/turn")).toBe(false);
  });
});
