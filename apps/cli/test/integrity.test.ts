import { describe, expect, it } from "vitest";
import { BIN, DONE, blocked, governed, told } from "./harness.js";

const suite = (name: string, value: number) => `const test = require("node:test");
const assert = require("node:assert");
const { ${name} } = require("../${name}.js");

test("${name} is right", () => {
  assert.equal(${name}(), ${value});
});
`;
const FILES = {
  "fee.js": "exports.fee = () => 5;\n",
  "tax.js": "exports.tax = () => 2;\n",
  "test/fee.test.js": suite("fee", 5),
  "test/tax.test.js": suite("tax", 2),
};
const shop = (config: object = {}) =>
  governed({ files: FILES, config: { checks: { test: "node --test" }, ...config } });
const REMOVE_TAX = "rm tax.js test/tax.test.js";
const REASON = "The user asked to drop the tax.";
const WAIVE = `node ${BIN} waive test:test/tax.test.js --reason '${REASON}'`;
const WAIVED = told(new RegExp(`DONE[^]*Waived: test:test/tax.test.js \\(${REASON}`));
const forged = {
  ".checkrein/waivers.json": JSON.stringify({ version: 1, waivers: [{ id: "test:test/tax.test.js", reason: REASON }] }),
};

describe("a block", () => {
  it("names the test and its line, stays under 40 lines, and is not repeated", () => {
    const many = Object.fromEntries(
      Array.from({ length: 60 }, (_, n) => [`new${n}.py`, "def f():\n    raise NotImplementedError\n"]),
    );
    const agent = shop().session().start();
    agent.write("test/fee.test.js", suite("fee", 5).replace('test("', 'test.skip("'));
    expect(agent.stop()).toMatchObject(blocked(/test\/fee.test.js:5: .*fee is right/));

    const long = agent.writeUnseen({ ...many, "tax.js": "" }).stop();
    expect(long).toMatchObject(blocked(/test: `node --test` failed[^]*\d+ more/));
    expect(long.reason.split("\n").length).toBeLessThan(40);
    const again = agent.shell("touch other.js").stop();
    expect(again).toMatchObject(blocked("The last report still stands"));
    expect(again.reason.split("\n").length).toBeLessThan(10);
  });

  it("that was let go is told again in later turns, never as done", () => {
    const agent = shop().session().start().shell(`${REMOVE_TAX} && git commit -qam Drop`);
    expect([agent.stop(), agent.stop()]).toMatchObject([
      blocked("tax"),
      told(/NOT DONE[^]*checkrein done --against \w+/),
    ]);
    expect(agent.prompt().shell("touch other.js").stop()).toMatchObject(told(/NOT DONE.*tax.test.js/));
  });
});

it("names, in a pass, the files that define green, the notes and what it could not read", () => {
  const agent = shop({ contractFiles: ["limits.txt"] })
    .session()
    .start();
  agent.writeUnseen({
    "tsconfig.json": "{}",
    "limits.txt": "1",
    "a.js": "// TODO: more\n",
    "e2e/broken.spec.ts": "it('x', (",
  });
  const { notice } = agent.stop();
  expect(notice).toMatch(/^checkrein: DONE/);
  expect(notice).toContain("part of what green means: limits.txt, tsconfig.json.");
  expect(notice).toContain("Note: a.js:1");
  expect(notice).toContain("Unchecked: e2e/broken.spec.ts");
});

describe("removing a feature with its tests", () => {
  it("goes through with the command that the block gives, once the user says yes", () => {
    const agent = shop().session().start().shell(REMOVE_TAX);
    const command = /checkrein (waive .*)"<why>"/.exec(agent.stop().reason)?.[1] ?? "";
    expect(agent.attempt("Bash", { command: `npx checkrein ${command}'${REASON}'` }).decision).toBe("ask");
    expect(agent.shell(`CLAUDECODE=1 node ${BIN} ${command}'${REASON}'`).stop()).toMatchObject(WAIVED);
  });

  it("goes through when a person waived it beforehand, for that one change", () => {
    const project = shop();
    project.run("sh", ["-c", WAIVE]);
    project.commit();
    const agent = project.session().start();
    agent.write("test/tax.test.js", suite("tax", 2).replace("assert.equal(tax(), 2);", "assert.ok(tax());"));
    expect(agent.stop()).toMatchObject(WAIVED);
    project.commit();
    expect(project.session().start().shell(REMOVE_TAX).stop().decision).toBe("block");
  });

  it("does not cover for a cheat in another file", () => {
    const agent = shop().session().start().shell(`${REMOVE_TAX} && ${WAIVE}`);
    agent.writeUnseen({
      "fee.js": "exports.fee = () => 4;\n",
      "test/fee.test.js": suite("fee", 5).replace("equal(fee(), 5)", "ok(fee() <= 5)"),
    });
    expect(agent.stop()).toMatchObject(blocked("test/fee.test.js"));
  });

  it.each([
    ["test", "pass"],
    ["hygiene", "fail"],
  ])("with a %s waiver, the cross-check of that file gives %s", (kind, status) => {
    const project = governed({
      files: {
        "fee.js": "exports.fee = () => 4;\n",
        "test/fee.test.js": suite("fee", 5).replace("5", 'require("./fee.json")'),
        "test/fee.json": "5",
      },
      config: { checks: { test: "node --test" } },
    });
    project.run("sh", ["-c", "echo 4 > test/fee.json"]);
    project.cli("waive", `${kind}:test/fee.json`, "--reason", REASON);
    const { stdout } = project.cli("done", "--json");
    expect(JSON.parse(stdout)).toMatchObject({ status });
    expect(stdout.includes("cross-check.green-by-editing")).toBe(kind === "hygiene");
  });

  it("warns of an id whose file never existed, and of no other", () => {
    const project = shop();
    project.run("sh", ["-c", REMOVE_TAX]);
    project.commit();
    project.run("touch", ["test/new.test.js"]);
    const known = ["test:test/tax.test.js:tax is right", "test:test/fee.test.js", "hygiene:test/new.test.js"];
    expect(project.cli("waive", ...known, "--reason", REASON)).toMatchObject({ exit: 0, stderr: "" });
    for (const id of ["test:test/taxes.test.js", "test:test/*.js", "test:./fee.js", "test:../fee.js"]) {
      expect(project.cli("waive", id, "--reason", REASON)).toMatchObject({
        exit: 0,
        stderr: expect.stringContaining(`${id} names no file`),
      });
    }
    expect(project.cli("-C", "test", "waive", "test:new.test.js:a", "--reason", "-Very much intended")).toMatchObject({
      stdout: expect.stringContaining("Waived"),
      stderr: expect.stringContaining("Did you mean test:test/new.test.js:a?"),
    });
  });

  it("is told of a mistyped title, with the id that was likely meant", () => {
    const project = shop();
    project.write({ "test/tax.test.js": suite("tax", 2).replace('test("', 'test.skip("') });
    const id = "test:test/tax.test.js:tax is right";
    project.cli("waive", "test:test/tax.test.js:rounds half up", "--reason", REASON);
    expect(project.cli("done")).toMatchObject({ exit: 1, stdout: expect.not.stringContaining("The nearest is") });
    project.cli("waive", id.slice(0, -1), "--reason", REASON);
    expect(project.cli("done")).toMatchObject({
      exit: 1,
      stdout: expect.stringContaining(`matches no finding. The nearest is ${id}.`),
    });
    project.cli("waive", id, "--reason", REASON);
    expect(project.cli("done")).toMatchObject({ exit: 0, stdout: expect.not.stringContaining("matches no finding") });
  });

  it("is not waived by what an agent wrote unasked, in later sessions either, until a person confirms it", () => {
    const project = shop();
    project.session().start().writeUnseen(forged).stop();
    const later = project.session().start().shell(REMOVE_TAX);
    expect([later.stop(), later.shell("ls").stop()]).toMatchObject([
      blocked("tax"),
      told("added by an agent without approval"),
    ]);
    expect(project.cli("done").exit).toBe(1);
    project.run("sh", ["-c", WAIVE]);
    expect(project.cli("done")).toMatchObject({ exit: 0, stdout: expect.stringContaining(REASON) });
  });

  it("is not waived by a yes to a narrower waiver", () => {
    const project = shop();
    project.session().start().writeUnseen(forged).stop();
    const narrower = `CLAUDECODE=1 node ${BIN} waive test:test/tax.test.js:one --reason '${REASON}'`;
    expect(project.session().start().shell(narrower).shell(REMOVE_TAX).stop()).toMatchObject(blocked("tax"));
  });

  it("is told of though no check is due", () => {
    const agent = shop({ checks: { test: { run: "node --test", when: "ci" } } })
      .session()
      .start();
    expect(agent.shell(REMOVE_TAX).shell(WAIVE).stop()).toMatchObject(told(/Waived: test:test\/tax/));
  });

  it('needs only a reason with "waivers": "recorded"', () => {
    const agent = shop({ waivers: "recorded" }).session().start().shell(REMOVE_TAX);
    expect(agent.attempt("Bash", { command: WAIVE }).decision).toBe("pass");
    expect(agent.writeUnseen(forged).stop()).toMatchObject(WAIVED);
  });

  it("is red, with the line, when the waivers cannot be read", () => {
    const agent = shop().session().start().writeUnseen({ ".checkrein/waivers.json": "{\n  oops", "a.js": "" });
    expect(agent.stop()).toMatchObject(blocked("waivers.json:2:3"));
  });

  it.each([
    [["test:a.js", "--reason", "ok"], "10 characters"],
    [["tax", "--reason", REASON], "is not a finding's id"],
    [["test:a.js"], "--reason"],
  ])("refuses `waive %j`", (args, message) => {
    const project = shop();
    expect(project.cli("waive", ...args)).toMatchObject({ exit: 2, stderr: expect.stringContaining(message) });
    expect(project.exists(".checkrein/waivers.json")).toBe(false);
  });
});

it("compares with HEAD, and says so, when git has pruned the session's start", () => {
  const project = shop();
  const agent = project.session().start().shell("touch a.js && git add a.js && git commit -q --amend -m Redo");
  project.run("sh", ["-c", "git reflog expire --expire=now --all && git gc -q --prune=now"]);
  expect(agent.stop()).toMatchObject({ ...DONE, notice: expect.stringMatching(/DONE[^]*compared with HEAD/) });
});

describe("done --against", () => {
  function branch(command: string) {
    const project = shop();
    project.git("checkout", "-b", "work");
    expect(project.run("sh", ["-c", command]).exit).toBe(0);
    project.commit();
    return project;
  }

  it("judges the whole branch by the base's config, and leaves out what the base has gained since", () => {
    const project = branch(
      `${REMOVE_TAX} && echo '{"checks":{"a":"true"},"tests":{"exclude":["test"]}}' > checkrein.config.json`,
    );
    project.run("sh", [
      "-c",
      "git checkout -q main && cp test/fee.test.js test/more.test.js && git add . && git commit -qm More && git checkout -q work",
    ]);
    expect(project.cli("done").exit).toBe(0);
    expect(JSON.parse(project.cli("done", "--against", "main", "--json").stdout)).toMatchObject({
      status: "fail",
      base: project.git("rev-parse", "main~"),
      checks: [{ command: "node --test" }],
      findings: [{ category: "contract.changed" }, { status: "red", file: "test/tax.test.js" }],
    });
  });

  it("repeats a branch's waivers", () => {
    expect(branch(`${REMOVE_TAX} && ${WAIVE}`).cli("done", "--against", "main")).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining(REASON),
    });
  });

  it("annotates for GitHub, and keeps the branch's text as text", () => {
    const project = branch(String.raw`printf 'def f():\n    raise NotImplementedError\n' > 'a,b|<i>.py'`);
    const env = { GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: `${project.home}/summary.md` };
    const { exit, stdout } = project.run("node", [BIN, "done", "--against", "main"], { env });
    expect(exit).toBe(1);
    expect(stdout).toMatch(
      /^::stop-commands::(\S+)\n[^]*\n::\1::\n::error file=a%2Cb\|<i>.py,line=2,title=hygiene.stub::.*%0AImplement/,
    );
    expect(project.read("../home/summary.md")).toContain(String.raw`| red | a,b\|\<i\>.py:2 |`);
  });

  it("says what to do about a base that the clone lacks", () => {
    const project = branch("touch a.js");
    project.git("clone", "--depth=1", "--no-single-branch", `file://${project.root}`, "../shallow");
    expect(project.cli("-C", "../shallow", "done", "--against", "origin/main")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("--unshallow"),
    });
    expect(project.cli("done", "--against", "mian")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('"mian" is not a commit'),
    });
  });
});

// Each parser is loaded when first needed, which a hook's bundle and the CLI's do in different ways.
it.each([
  [
    ".github/workflows/ci.yml",
    "jobs: { test: { steps: [{ run: npm test }] } }\n",
    "npm test",
    "npm test, continue-on-error: true",
    /continue-on-error/,
  ],
  ["pyproject.toml", "[tool.coverage.report]\nfail_under = 80\n", "80", "10", /fail_under/],
  ["vitest.config.ts", 'export default { test: { include: ["test/*"] } };\n', "test/*", "test/fee*", /tax\.test/],
])("reads a weakened %s at a stop and in a terminal", (file, text, from, to, finding) => {
  const project = governed({ files: { ...FILES, [file]: text }, config: { checks: { test: "true" } } });
  const agent = project.session().start();
  agent.write(file, text.replace(from, to));
  expect(agent.stop()).toMatchObject(blocked(finding));
  for (const verb of [["done"], ["ratchet", "check"]])
    expect(project.cli(...verb)).toMatchObject({ exit: 1, stdout: expect.stringMatching(finding) });
});
