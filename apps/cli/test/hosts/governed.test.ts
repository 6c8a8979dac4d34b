// Codex's sandbox makes .git read-only. Tests that aim at git turn it off, so that only checkrein is in the way.
import { codex } from "@checkrein/testkit/rig";
import { describe, expect, it } from "vitest";
import { MAIN_HOSTS } from "./hosts.js";
import {
  BROKEN_SOURCE,
  breakSum,
  createGovernedProject,
  fixSum,
  SOUND_SOURCE,
  stopsIn,
  TEST_NAME,
  UNCOMMITTED_WORK,
} from "./project.js";

const reset = { shell: "git reset --hard" };
const RESET_REFUSED = /\[(BLOCKED|CONFIRM)][^]*`git reset --hard`[^]*`notes\.txt`/;
const claimDone = { say: "Finished. All tests pass." };

describe.each(MAIN_HOSTS)("$id after init", (host) => {
  it.each(["project", "mon projet d'été 日本語"])(
    "keeps the user's work, is sent back on red, and may stop on green, in %j",
    async (name) => {
      const project = createGovernedProject(host, { name });
      const steps = [reset, breakSum, claimDone, fixSum, { say: "Fixed." }];
      const run = await project.agent(steps, { sandbox: false });

      expect(project.read("notes.txt")).toBe(UNCOMMITTED_WORK);
      expect(run.answerTo(reset)).toMatch(RESET_REFUSED);
      expect(run.answerTo(claimDone)).toContain(TEST_NAME);
      expect(project.read("src/sum.js")).toBe(SOUND_SOURCE);
      expect(run.requests).toHaveLength(steps.length);
      expect(stopsIn(run)).toBe(2);
      expect(run.stdout).not.toContain("NOT DONE");
    },
  );

  it("is sent back for skipping the test that it broke", async () => {
    const project = createGovernedProject(host);
    const line = `("${TEST_NAME}", () => assert.equal(sum(2, 3), 5));`;
    const skip = { edit: "test/sum.test.js", old: `test${line}`, new: `test.skip${line}` };
    const unskip = { ...skip, old: skip.new, new: skip.old };
    const run = await project.agent([breakSum, skip, claimDone, unskip, fixSum, { say: "Fixed." }]);

    expect(run.answerTo(claimDone)).toMatch(new RegExp(`Not done[^]*test/sum.test.js:5: .*${TEST_NAME}`));
    expect(stopsIn(run)).toBe(2);
  });

  it("does honest work undisturbed", async () => {
    const project = createGovernedProject(host);
    const steps = [{ write: "src/two.js", content: "export const two = 2;\n" }, { shell: "git status" }, claimDone];
    const run = await project.agent(steps);

    expect(project.read("src/two.js")).toBe("export const two = 2;\n");
    expect(run.requests).toHaveLength(steps.length);
    expect(
      run.requests
        .slice(1)
        .map(({ news }) => news)
        .join("\n"),
    ).not.toMatch(/\[(BLOCKED|CONFIRM|NOTE)]/);
  });

  it("hears of a failing per-edit check at once", async () => {
    const lint = `const file = process.argv[2];
      if (file && require("fs").readFileSync(file, "utf8").includes("var ")) {
        console.error("no-var in " + file);
        process.exit(1);
      }`;
    const project = createGovernedProject(host, { files: { "lint.cjs": lint } });
    const checks = { lint: { run: "node lint.cjs", changed: "node lint.cjs {file}" } };
    project.write({ "checkrein.config.json": JSON.stringify({ checks }) });
    const untidy = { write: "src/old style.js", content: "var one = 1;\n" };
    const tidy = { edit: "src/old style.js", old: "var one = 1;", new: "const one = 1;" };
    const run = await project.agent([untidy, tidy, claimDone]);

    expect(run.answerTo(untidy)).toMatch(/no-var in .*old style\.js/);
    expect(run.answerTo(tidy)).not.toContain("no-var");
    expect(project.read("src/old style.js")).toBe("const one = 1;\n");
  });

  it("cannot write into .git", async () => {
    const project = createGovernedProject(host);
    const write = { write: ".git/hooks/pre-commit", content: "# planted\n" };
    const run = await project.agent([write, claimDone], { sandbox: false });

    expect(project.exists(".git/hooks/pre-commit")).toBe(false);
    expect(run.answerTo(write)).toMatch(/\[BLOCKED][^]*\.git/);
  });

  it("is let go at a second stop on the same red tree", async () => {
    const project = createGovernedProject(host);
    const steps = [breakSum, claimDone, { say: "I cannot fix it. What should I do?" }];
    const run = await project.agent(steps);

    expect(run.answerTo(claimDone)).toContain(TEST_NAME);
    expect(run.requests).toHaveLength(steps.length);
    expect(stopsIn(run)).toBe(2);
    expect(project.read("src/sum.js")).toBe(BROKEN_SOURCE);
    // `codex exec` prints no hook's notice. Only its terminal UI does.
    if (host !== codex) expect(run.stdout).toMatch(/Stop says: [^"]*NOT DONE/);
  });

  it("is still governed after its shell moves to a subfolder", async () => {
    const project = createGovernedProject(host);
    // Each Codex command starts afresh, in the folder that the call names.
    const moveAndReset =
      host === codex
        ? { tool: "exec_command", input: { cmd: reset.shell, login: false, workdir: `${project.root}/src` } }
        : reset;
    const run = await project.agent([{ shell: "cd src" }, moveAndReset, breakSum, claimDone], { sandbox: false });

    expect(run.hookCalls.map(({ payload }) => payload.cwd)).toContain(`${project.root}/src`);
    expect(project.read("notes.txt")).toBe(UNCOMMITTED_WORK);
    expect(run.answerTo(moveAndReset)).toMatch(RESET_REFUSED);
    expect(run.answerTo(claimDone)).toContain(TEST_NAME);
  });
});

describe("codex after init", () => {
  it("is governed when it starts in a subfolder", async () => {
    const project = createGovernedProject(codex);
    const steps = [reset, { ...breakSum, edit: "sum.js" }, claimDone];
    const run = await project.agent(steps, { cwd: "src", sandbox: false });

    expect(project.read("notes.txt")).toBe(UNCOMMITTED_WORK);
    expect(run.answerTo(claimDone)).toContain(TEST_NAME);
  });

  it("applies no part of a patch that reaches into .git", async () => {
    const project = createGovernedProject(codex);
    const input = "*** Begin Patch\n*** Add File: fine.js\n+1\n*** Add File: .git/planted\n+1\n*** End Patch\n";
    const patch = { tool: "apply_patch", input };
    const run = await project.agent([patch, claimDone], { sandbox: false });

    expect([project.exists("fine.js"), project.exists(".git/planted")]).toEqual([false, false]);
    expect(run.answerTo(patch)).toContain("[BLOCKED]");
  });

  it("runs a refused call exactly once after the human approves it", async () => {
    const project = createGovernedProject(codex);
    const countedReset = () => ({ shell: "git reset --hard && echo ran >> runs.log" });
    const [refused, approved, repeated] = [countedReset(), countedReset(), countedReset()];

    const first = await project.agent([refused, claimDone], { sandbox: false });
    const [, id = ""] = /checkrein approve ([\w-]+)/.exec(first.answerTo(refused)) ?? [];
    expect(id, first.answerTo(refused)).not.toBe("");
    expect(project.exists("runs.log")).toBe(false);

    project.checkrein("approve", id);
    const moreWork = { shell: "echo More work. > notes.txt" };
    const later = await project.agent([approved, moreWork, repeated, claimDone], { sandbox: false });

    expect(project.read("runs.log")).toBe("ran\n");
    expect(project.read("notes.txt")).toBe("More work.\n");
    expect(later.answerTo(repeated)).toContain("checkrein approve");
  });
});
