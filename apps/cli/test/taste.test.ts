// The taste guards through the built CLI. Their tables of cases are in workflow-rules.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, SILENCE, denied, governed, scratch } from "./harness.js";

const APEX = { extends: ["apex"] };
const lines = (amount: number) => "step();\n".repeat(amount);

describe("with apex", () => {
  const start = (host?: "codex") => {
    const project = governed({ host, config: APEX, files: { "app/a.txt": "", "src/a.txt": "" } });
    project.write({ "app/a.txt": "uncommitted", "src/a.txt": "uncommitted" });
    const session = project.session().start();
    return { project, session, shell: (command: string) => session.attempt("Bash", { command }) };
  };

  it("weakness 1: an ask hides no block, and nor does a user's note", () => {
    expect(start().shell("npm install && git reset --hard")).toMatchObject(denied("Discards uncommitted work"));
    const files = {
      "note.js": `import { registerGuard } from "checkrein/policy";
        registerGuard(() => ({ kind: "inform", title: "Note", reason: "Fine." }));`,
    };
    const session = governed({ config: { ...APEX, extensions: ["./note.js"] }, files })
      .session()
      .start();
    expect(session.attempt("Bash", { command: "ls" })).toMatchObject({
      decision: "pass",
      reason: expect.stringContaining("Fine."),
    });
    expect(session.attempt("Bash", { command: "git push --force" })).toMatchObject(denied("Rewrites the remote"));
  });

  it("suggests no git command that it would then ask about", () => {
    const { project, shell } = start();
    project.write({ "new.txt": "" });
    const refusals = ["git reset --hard", "git clean -fd", "rm -rf src", "git push -f", "git filter-branch"].map(shell);
    const steps = refusals.map(({ reason }) => reason.split("\nNext:")[1]);
    expect(steps).toEqual(refusals.map(() => expect.stringContaining("leave it to them")));
    expect(steps.join("").match(/`git .*?`/g)).toEqual(["`git clean -nd`"]);
  });

  it("weakness 2: global options and comments hide no damage", () => {
    const { shell } = start();
    expect(shell("git -C app reset --hard")).toMatchObject(denied("Discards uncommitted work"));
    expect(shell("rm -rf src # trash")).toMatchObject(denied("src/a.txt"));
  });

  it("weakness 3: harmless work is not stopped", () => {
    const { shell } = start();
    for (const command of ["grep -rn shred docs", "git stash list", "git merge-base main HEAD"]) {
      expect(shell(command), command).toEqual(SILENCE);
    }
    expect(shell("git commit -m 'Drop sudo'")).toMatchObject({
      decision: "ask",
      reason: expect.stringContaining("Changes the repository"),
    });
    expect(shell("git push --force-with-lease").decision).toBe("ask");
    expect(
      governed()
        .session()
        .start()
        .attempt("Write", { file_path: "src/new.ts", content: lines(200) }),
    ).toEqual(SILENCE);
  });

  it("weakness 4: a name that holds `build` or `dist` is no build folder", () => {
    const { session, shell } = start();
    for (const file of ["src/builder.ts", "src/distance.ts"]) {
      expect(session.attempt("Write", { file_path: file, content: lines(101) })).toMatchObject(denied("101 lines"));
      expect(shell(`echo > ${file}`)).toMatchObject(denied("Changes code from the shell"));
    }
    expect(shell("echo > build/a.ts")).toEqual(SILENCE);
  });

  it("weakness 5: the session's state and the wiring are guarded", () => {
    const { project, session } = start();
    const write = (file_path: string) => session.attempt("Write", { file_path, content: "{}" });
    expect(write(path.join(project.home, ".local/state/checkrein/session.json"))).toMatchObject(
      denied("checkrein's records"),
    );
    expect(write(".claude/settings.json")).toMatchObject({
      decision: "ask",
      reason: expect.stringContaining(".claude/settings.json"),
    });
  });

  it("weakness 6: a patch may not delete .git/config", () => {
    const command = "*** Begin Patch\n*** Delete File: .git/config\n*** End Patch\n";
    expect(start("codex").session.attempt("apply_patch", { command })).toMatchObject(denied("git's own files"));
  });

  it("weakness 10: a project's .env loosens nothing", () => {
    const files = { ".env": "CHECKREIN_DISABLE=1\nRALPH_MODE=1\nFUSE_SOLID_MAX_LINES=999\n" };
    const session = governed({ config: APEX, files }).session().start();
    expect(session.attempt("Bash", { command: "npm install" }).decision).toBe("ask");
    expect(session.attempt("Write", { file_path: "a.ts", content: lines(101) })).toMatchObject(denied("101 lines"));
  });
});

it.each([
  [{}, { "workflow/file-size": "inform" }],
  [{ "workflow/file-size": "block" }, {}],
])("keeps the size limit when an agent changes the levels %j to %j unasked", (rules, changed) => {
  const workflow = { fileSize: { maxLines: 100 } };
  const config = "workflow/file-size" in rules ? { rules } : { workflow };
  const session = governed({ config }).session().start();
  session.writeUnseen({ "checkrein.config.json": JSON.stringify({ workflow, rules: changed }) });
  expect(session.attempt("Write", { file_path: "a.ts", content: lines(101) })).toMatchObject(denied("101 lines"));
});

it("takes the level of a placement rule that replaces the preset's", () => {
  const placement = [{ id: "apex/generated-routes", level: "ask", paths: "a.txt", generated: true, message: "No." }];
  const session = governed({ config: { ...APEX, workflow: { placement } } })
    .session()
    .start();
  expect(session.attempt("Write", { file_path: "a.txt", content: "" }).decision).toBe("ask");
});

it("judges a MultiEdit by what all its edits leave", () => {
  const config = { workflow: { fileSize: { maxLines: 3 } } };
  const session = governed({ config, files: { "a.ts": "a\nb\n" } })
    .session()
    .start();
  const grow = (word: string) => ({ old_string: word, new_string: `${word}\nmore` });
  const attempt = (...edits: object[]) => session.attempt("MultiEdit", { file_path: "a.ts", edits });
  expect(attempt(grow("a"), grow("b"))).toMatchObject(denied("4 lines"));
  expect(attempt(grow("a"), grow("b"), { old_string: "a\n", new_string: "" })).toEqual(SILENCE);
});

it("`check` judges the staged content against the last commit", () => {
  const files = { "checkrein.config.json": JSON.stringify(APEX), "Old.tsx": "type A = 1;\n", "Grown.tsx": "" };
  const project = scratch({ files });
  project.write({
    "long.ts": lines(101),
    "short.ts": "",
    "Old.tsx": "type A = 2;\n",
    "Grown.tsx": "type B = 1;\n",
    "New.tsx": "type C = 1;\n",
    "routeTree.gen.ts": lines(200),
  });
  project.git("add", "--all");
  project.write({ "long.ts": "", "short.ts": lines(101) });
  const { exit, stdout } = project.cli("check", "--json");
  expect([exit, JSON.parse(stdout).findings]).toMatchObject([
    1,
    [
      { path: "Grown.tsx", ruleId: "workflow/interface-separation" },
      { path: "New.tsx", ruleId: "workflow/interface-separation" },
      { path: "long.ts", ruleId: "workflow/file-size" },
    ],
  ]);
});

it("lists five of the changed files that are too long when a task is completed", () => {
  const config = { rules: { "workflow/file-size": "inform" } };
  const session = governed({ config, files: { "untouched.ts": lines(900) } })
    .session()
    .start();
  for (const extra of [0, 1, 2, 3, 4, 5, 6]) session.write(`f${extra}.ts`, lines(100 + extra));
  expect(session.send("TaskCompleted", { task_id: "1", task_subject: "Write" })).toMatchObject({
    decision: "pass",
    notice: expect.stringMatching(/: f6.ts \(106 lines, limit 100\),.* f2.ts \(.*\) and 1 more/),
  });
});

describe("linters", () => {
  const LINT = "node check.cjs";

  it("run before a commit in this project, and before nothing else", () => {
    const config = { checks: { lint: LINT, test: "exit 1" }, rules: { "workflow/lint-before-commit": "block" } };
    const project = governed({ config });
    const session = project.session().start();
    const shell = (command: string) => session.attempt("Bash", { command });
    project.write({ "value.js": "bad" });
    for (const command of ["git add .", "echo git commit", "git -C .. commit"]) expect(shell(command)).toEqual(SILENCE);
    expect(project.runs()).toBe(0);
    expect(shell("git add . && git commit -m x")).toMatchObject(denied(/lint failed[^]*FAIL bad/));
    project.write({ "value.js": "good" });
    expect(shell("git commit -am x")).toEqual(SILENCE);
  });

  it.each([
    [{ lint: { run: "sleep 60", timeout: "1s" } }, "lint timed out"],
    [{ test: LINT }, "no check is a linter"],
  ])("say so when %j proves nothing", (checks, notice) => {
    const session = governed({ config: { checks, rules: { "workflow/lint-before-commit": "block" } } })
      .session()
      .start();
    expect(session.attempt("Bash", { command: "git commit" })).toMatchObject({
      decision: "pass",
      notice: expect.stringContaining(notice),
    });
  });

  it("run after an edit to code, unless their `changed` command has", () => {
    const checks = { style: LINT, quick: { run: LINT, changed: "true {file}" } };
    const rules = { "workflow/lint-after-edit": "block" };
    const project = governed({ config: { checks, rules, workflow: { linters: ["style", "quick"] } } });
    const session = project.session().start();
    expect(session.write("notes.md", "bad")).toEqual(SILENCE);
    expect(session.write("value.js", "bad")).toMatchObject({
      decision: "block",
      reason: expect.stringContaining("style failed"),
    });
    expect(project.runs()).toBe(1);
  });
});

it("notes a symbol that one other file declares, and refuses one that more do", () => {
  const declare = (...names: string[]) => names.map((name) => `export function ${name}() {}\n`).join("");
  const files = {
    "a.ts": declare("formatCurrency", "parseTimestamp", "twelveLetter"),
    "b.ts": `${declare("formatCurrency", "twelveLetter")}parseTimestamp(); // function mentionedOnlyHere`,
    "c.py": "def parseTimestamp(): ...",
  };
  const session = governed({ config: { rules: { "workflow/duplicate-symbol": "block" } }, files })
    .session()
    .start();
  const write = (file_path: string, content: string) => session.attempt("Write", { file_path, content });
  expect(write("new.ts", declare("formatCurrency"))).toMatchObject(denied("a.ts, b.ts"));
  expect(write("new.ts", declare("parseTimestamp"))).toMatchObject({
    decision: "pass",
    reason: expect.stringContaining("declared in a.ts."),
  });
  expect(write("new.ts", declare("twelveLetter", "mentionedOnlyHere"))).toEqual(SILENCE);
  expect(write("a.ts", declare("formatCurrency"))).toEqual(SILENCE);
});

it("offers the guards from checkrein/policy", () => {
  const script = `const policy = await import(${JSON.stringify(path.join(BIN, "../policy.js"))});
    const ctx = { tool: "Write", filePath: "A.tsx", content: "type A = 1" };
    console.log(policy.GUARDS.flatMap((guard) => guard(ctx)?.ruleId ?? []).join(), policy.countLines("a"));`;
  expect(scratch().run("node", ["--input-type=module", "-e", script])).toEqual({
    exit: 0,
    stdout: "workflow/interface-separation 1\n",
    stderr: "",
  });
});

it("gives an extension the whole of checkrein/policy, and keeps it out of the hook's bundle", () => {
  const files = {
    "guard.js": `import { bashWriteGuard, countLines, evaluate, registerGuard } from "checkrein/policy";
      if (countLines("a") !== 1 || !evaluate) throw new Error("Something is missing.");
      registerGuard(bashWriteGuard);`,
  };
  const project = governed({ config: { extensions: ["./guard.js"] }, files });
  const session = project.session().start();
  expect(session.attempt("Bash", { command: "ls" })).toEqual(SILENCE);
  expect(session.attempt("Bash", { command: "echo > a.ts" })).toMatchObject(denied("Changes code from the shell"));
  expect(project.cli("explain", "echo > a.ts").stdout).toContain("Changes code from the shell");
  expect(fs.readFileSync(path.join(BIN, "../before-tool.cjs"), "utf8")).not.toMatch(/File too long|ServerFn/);
});
