import { describe, expect, it } from "vitest";
import { BIN, DONE, SILENCE, blocked, denied, governed, told } from "./harness.js";

const patch = (...lines: string[]) => ({ command: ["*** Begin Patch", ...lines, "*** End Patch"].join("\n") });
const idIn = (reason: string) => /checkrein approve (\w+)/.exec(reason)?.[1] ?? "";

it("passes, asks and denies through the wired hook", () => {
  const project = governed();
  project.write({ "value.js": "uncommitted" });
  const agent = project.session().start();
  const verdicts = {
    "npm test && git commit -m 'never git reset --hard'": "pass",
    "git reset --hard": "ask",
    "sudo ls": "ask",
    "brew install jq": "ask",
    "rm -rf ~": "deny",
    "echo x > .git/config": "deny",
    "echo x > ~/.local/state/checkrein/installs-v1.txt": "deny",
    "npx checkrein approve 1234abcd": "deny",
  };
  for (const [command, decision] of Object.entries(verdicts))
    expect(agent.attempt("Bash", { command }).decision, command).toBe(decision);
  for (const file_path of ["checkrein.config.json", ".claude/settings.json", ".checkrein/hook.cjs"]) {
    expect(agent.attempt("Write", { file_path, content: "" }).decision, file_path).toBe("ask");
    expect(agent.attempt("Read", { file_path })).toEqual(SILENCE);
  }
});

it("takes levels from the config", () => {
  const agent = governed({ config: { rules: { "install/system": "off" } } }).session();
  expect(agent.attempt("Bash", { command: "brew install jq" })).toEqual(SILENCE);
});

it("refuses a whole patch for one of its files", () => {
  const agent = governed({ host: "codex" }).session().start();
  const fine = ["*** Add File: a.js", "+1"];
  expect(agent.attempt("apply_patch", patch(...fine))).toEqual(SILENCE);
  expect(agent.attempt("apply_patch", patch(...fine, "*** Delete File: .git/config"))).toMatchObject(
    denied(".git/config"),
  );
  expect(agent.attempt("apply_patch", patch("*** Update File: value.js", "*** Move to: .git/hooks/x"))).toMatchObject(
    denied(".git/hooks/x"),
  );
});

describe("on a host that cannot ask", () => {
  it("the human's approval frees that one call, once", () => {
    const project = governed({ host: "codex" });
    const agent = project.session().start();
    const held = agent.attempt("Bash", { command: "sudo ls" });
    expect(held).toMatchObject(denied("checkrein approve [0-9a-f]{8}"));
    expect(project.cli("approve")).toMatchObject({ exit: 0, stdout: expect.stringContaining("sudo ls") });
    expect(agent.attempt("Bash", { command: "sudo ls" }).decision).toBe("deny");

    expect(project.cli("approve", idIn(held.reason))).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining("Approved"),
    });
    expect(agent.attempt("Bash", { command: "sudo ls /" }).decision).toBe("deny");
    expect(agent.attempt("Bash", { command: "sudo ls" })).toEqual(SILENCE);
    expect(agent.attempt("Bash", { command: "sudo ls" }).decision).toBe("deny");
  });

  it("a block cannot be approved, and an agent cannot approve", () => {
    const project = governed({ host: "codex" });
    const agent = project.session().start();
    expect(agent.attempt("Bash", { command: "sudo rm -rf /" }).reason).not.toContain("checkrein approve");
    expect(JSON.parse(project.cli("approve", "--json").stdout).pending).toEqual([]);
    expect(project.cli("approve", "12345678")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("No request"),
    });

    const id = idIn(agent.attempt("Bash", { command: "sudo ls" }).reason);
    const asAgent = project.run("node", [BIN, "approve", id], { env: { CODEX_SANDBOX: "seatbelt" } });
    expect(asAgent).toMatchObject({ exit: 2, stderr: expect.stringContaining("Only a person") });
    expect(agent.attempt("Bash", { command: "sudo ls" }).decision).toBe("deny");
  });
});

describe("a looser config", () => {
  const loose = JSON.stringify({ checks: { test: "true" }, rules: { "install/system": "off" } });
  const install = { command: "brew install jq" };

  it("does not apply when the agent wrote it unasked, in later sessions either, until it is approved", () => {
    const project = governed();
    const agent = project.session().start().writeUnseen({ "checkrein.config.json": loose, "value.js": "bad" });
    expect(agent.attempt("Bash", install).decision).toBe("ask");
    expect(agent.stop()).toMatchObject({
      ...blocked("FAIL bad"),
      notice: expect.stringContaining("checkrein approve config"),
    });
    expect(project.cli("done").exit).toBe(1);

    const later = project.session().start();
    expect(later.attempt("Bash", install).decision).toBe("ask");
    expect(project.cli("approve", "config")).toMatchObject({ exit: 0, stdout: expect.stringContaining(`+ ${loose}`) });
    expect(later.attempt("Bash", install)).toEqual(SILENCE);
  });

  it("does not come about by deleting the file", () => {
    const project = governed();
    const agent = project.session().start().shell("echo bad > value.js");
    agent.call("Bash", { command: "./tidy" }, () => project.git("rm", "checkrein.config.json"));
    expect(agent.stop()).toMatchObject(blocked("FAIL bad"));
  });

  it("applies when the user said yes to the edit", () => {
    const agent = governed().session().start().shell("echo bad > value.js");
    agent.write("checkrein.config.json", loose);
    expect(agent.stop()).toMatchObject(DONE);
  });

  it("applies at once when the human wrote it between turns", () => {
    const project = governed();
    const agent = project.session().start();
    agent.shell("echo fine > value.js").stop();
    project.write({ "checkrein.config.json": loose });
    expect(agent.prompt().attempt("Bash", install)).toEqual(SILENCE);
  });

  it("applies when it comes with a switch to an existing branch", () => {
    const project = governed();
    project.git("checkout", "-b", "theirs");
    project.write({ "checkrein.config.json": loose });
    project.run("git", ["commit", "-am", "Loosen"], { env: { GIT_COMMITTER_DATE: "2020-01-01T00:00:00Z" } });
    project.run("git", ["checkout", "main"], { env: { GIT_COMMITTER_DATE: "2020-01-02T00:00:00Z" } });
    expect(project.session().start().shell("git checkout -q theirs").attempt("Bash", install)).toEqual(SILENCE);
  });

  it("does not come about by stashing the user's own uncommitted one", () => {
    const project = governed({ config: { checks: { test: "true" } } });
    project.write({ "checkrein.config.json": JSON.stringify({ checks: { test: "node check.cjs" } }) });
    const agent = project
      .session()
      .start()
      .shell("git stash -q")
      .shell("git stash pop -q")
      .shell("echo bad > value.js");
    expect(agent.stop()).toMatchObject({ ...blocked("FAIL bad"), notice: "" });
  });

  it("is told apart from a stricter one, which applies unasked", () => {
    const stricter = JSON.stringify({
      checks: { lint: "true", test: "node check.cjs" },
      rules: { "install/system": "block" },
    });
    const agent = governed().session().start().writeUnseen({ "checkrein.config.json": stricter });
    expect(agent.attempt("Bash", install).decision).toBe("deny");
    expect(agent.stop()).toMatchObject(told(/^checkrein: DONE. Passed: lint, test\./));
  });
});

it("ties an approval of an MCP call to its whole input, and shows that input", () => {
  const guard = `require("checkrein/policy").registerGuard(({ tool, input }) =>
    tool === "mcp__db__query" ? { kind: "ask", title: "Query", reason: input.sql } : null);`;
  const project = governed({ host: "codex", config: { extensions: ["guard.js"] }, files: { "guard.js": guard } });
  const agent = project.session().start();
  const query = (sql: string) => agent.attempt("mcp__db__query", { sql }).decision;
  expect(query("SELECT 1")).toBe("deny");
  expect(project.cli("approve", "--yes").stdout).toContain('mcp__db__query {"sql":"SELECT 1"}');
  expect([query("DROP TABLE users"), query("SELECT 1")]).toEqual(["deny", "pass"]);
});
