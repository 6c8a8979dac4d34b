import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { guardsRatchet, verifyGuards } from "../src/index.js";
import { ratchetProject } from "./scratch-ratchet.js";

const MANIFEST = ".checkrein/guards.json";
const CODE = `exports.pay = (amount, limit) => {\n  if (amount > limit) throw new Error("too much");\n};\n`;
const TITLE = "refuses what's over (the $limit)";
const TEST = `const { test } = require("node:test");
const { throws } = require("node:assert");
test("${TITLE}", () => throws(() => require("./pay.js").pay(2, 1)));
test("another", () => throws(() => {}));`;
const GUARD = {
  id: "limit",
  protects: "No payment exceeds the limit.",
  guard: { file: "pay.js", contains: 'if (amount > limit) throw new Error("too much")' },
  proof: { file: "pay.test.js", test: TITLE },
  mutation: { find: "amount > limit", replace: "false" },
  expect: "Missing expected exception",
};
const manifest = (...changes: object[]) => ({
  [MANIFEST]: JSON.stringify({ guards: changes.map((change) => ({ ...GUARD, ...change })) }),
});

function setUp(files: Record<string, string> = {}) {
  const project = ratchetProject(guardsRatchet, { "pay.js": CODE, "pay.test.js": TEST, ...manifest({}), ...files });
  const kinds = async (options?: Parameters<typeof project.check>[0]) =>
    (await project.check(options)).findings
      .filter(({ status }) => status === "red")
      .map(({ category }) => category.replace("guard.", ""));
  return { ...project, kinds, verify: () => project.within(verifyGuards) };
}

describe("check", () => {
  it.each<[string, Record<string, string>, string[]]>([
    ["reformatted", { "pay.js": "if (\r\n  amount >limit // why\r\n) throw new Error(\r\n  'too much',\r\n)" }, []],
    ["deleted", { "pay.js": "" }, ["gone"]],
    ["commented out", { "pay.js": CODE.replace("if", "// if") }, ["gone"]],
    ["in a block comment", { "pay.js": `/*\n${CODE}*/` }, ["gone"]],
    ["in a string", { "pay.js": `log(\`${CODE}\`)` }, ["gone"]],
    ["with its test renamed", { "pay.test.js": TEST.replace("refuses", "still refuses") }, ["proof"]],
    ["with its test commented out", { "pay.test.js": TEST.replace('test("ref', '// test("ref') }, ["proof"]],
    ["with its test skipped", { "pay.test.js": TEST.replace('test("ref', 'test.skip("ref') }, ["proof"]],
    ["with its test left to do", { "pay.test.js": `test.todo("${TITLE}")` }, ["proof"]],
    ["with another test focused", { "pay.test.js": TEST.replace('test("ano', 'test.only("ano') }, ["proof"]],
    ["with another test skipped", { "pay.test.js": TEST.replace('test("ano', 'test.skip("ano') }, []],
    ["with its test broken", { "pay.test.js": `${TEST} (` }, ["proof"]],
    ["in its test's file", manifest({ proof: { file: "./pay.js", test: TITLE } }), ["same_file"]],
    [
      "moved",
      {
        "pay.js": "",
        "new.js": CODE,
        ...manifest(
          { guard: { ...GUARD.guard, file: "new.js" } },
          { id: "new", guard: { file: "new.js", contains: "too much" } },
        ),
      },
      [],
    ],
    ["redefined", manifest({ guard: { file: "pay.js", contains: "exports" } }), ["redefined"]],
    ["without its expect", manifest({ expect: undefined }), ["loosened"]],
    ["unlisted", manifest(), ["removed"]],
    ["listed twice", manifest({}, {}), ["ratchet.error"]],
    ["outside", manifest({ guard: { file: "../pay.js", contains: "a" } }), ["ratchet.error"]],
  ])("a guard %s", async (_, files, kinds) => {
    const project = setUp({ ".checkrein/guards-baseline.json": '{"version": 1, "ids": ["limit"]}' });
    project.write(files);
    expect(await project.kinds({ scope: "changes" })).toEqual(kinds);
  });

  it("asks for a reason for each new wording", async () => {
    const project = setUp();
    for (const contains of ["amount > limit", "exports"]) {
      project.write(manifest({ guard: { file: "pay.js", contains } }));
      expect(await project.kinds()).toEqual(["redefined"]);
      await project.record({ reason: "The message is about to be translated." });
      expect(await project.kinds()).toEqual([]);
    }
  });

  it.each([
    [
      "a.py",
      "# ",
      "test_a.py",
      "TestPay::test_over[1]",
      "class TestPay:\n  @mark\n  def test_over(self): go()",
      "@pytest.mark.skip",
    ],
    ["a.rs", "// ", "b.rs", "over", "#[test]\n#[should_panic]\n@mark\nfn over() { go() }", "#[ignore]"],
    ["a.ak", "// ", "b.ak", "over", "@mark test over() fail { go() }", "//"],
    ["a.sol", "// ", "b.sol", "testOver", "@mark function testOver() {}", "//"],
  ])("reads %s and its proof", async (file, comment, testFile, test, text, skip) => {
    const code = file === "a.py" ? "check(amount)" : "fn pay() {\ncheck(amount)\n}";
    const entry = { guard: { file, contains: "check(amount)" }, proof: { file: testFile, test } };
    const project = setUp({ [file]: code, [testFile]: text.replace("@mark", ""), ...manifest(entry) });
    expect(await project.kinds()).toEqual([]);
    project.write({ [file]: code.replace("check", `${comment}check`), [testFile]: text.replace("@mark", skip) });
    expect(await project.kinds()).toEqual(["gone", "proof"]);
  });

  it("sees one file behind a link", async () => {
    const project = setUp(manifest({ proof: { file: "link.js", test: TITLE } }));
    fs.symlinkSync("pay.js", path.join(project.root, "link.js"));
    expect(await project.kinds()).toEqual(["same_file"]);
  });

  it("keeps a dropped guard red after a commit, until a reason is recorded", async () => {
    const project = setUp();
    await project.arm();
    project.write(manifest());
    project.commit();
    expect([await project.kinds(), (await project.record()).outcome]).toEqual([["removed"], "refused"]);
    await project.record({ reason: "Limits moved to the payment service." });
    expect(await project.kinds({ base: "HEAD~1" })).toEqual([]);
  });

  it("does not blame a stop for a guard that it did not touch", async () => {
    const project = setUp({ "pay.js": "" });
    project.write({ "other.js": "" });
    expect([await project.kinds({ scope: "changes" }), await project.kinds()]).toEqual([[], ["gone"]]);
  });
});

describe("verify", () => {
  it("proves a guard with only its own test, until a file changes", async () => {
    const project = setUp();
    expect((await project.check()).findings).toMatchObject([{ gap: "UNCHECKED" }]);
    expect(await project.verify()).toMatchObject({ result: "GREEN", findings: [] });
    expect([project.git("status", "--porcelain"), (await project.check()).findings]).toEqual(["", []]);
    project.write({ "pay.test.js": `${TEST}\n` });
    expect(await project.check()).toMatchObject({ result: "GREEN", findings: [{ gap: "STALE" }] });
  });

  it("runs vitest from the proof's own package", async () => {
    const test = `import { expect, it } from "vitest"; import { pay } from "../pay.js";
      it("${TITLE}", () => expect(() => pay(2, 1)).toThrow());
      it("another", () => expect(1).toBe(2));`;
    const entry = { proof: { file: "web/pay.test.ts", test: TITLE }, expect: "to throw" };
    const project = setUp({ "web/package.json": "{}", "web/pay.test.ts": test, ...manifest(entry) });
    fs.symlinkSync(
      path.resolve(import.meta.dirname, "../../../node_modules"),
      path.join(project.root, "web/node_modules"),
    );
    expect(await project.verify()).toMatchObject({ result: "GREEN", findings: [] });
  });

  it.each<[object, string]>([
    [{ mutation: { find: "too much", replace: "far too much" } }, "survived"],
    [{ mutation: { find: "limit", replace: "" } }, "mutation"],
    [{ expect: "a message that it never prints" }, "unproven"],
    [{ expect: undefined }, "unproven"],
    [{ run: "node --test {file}" }, "not_run"],
    [{ run: "no-such-runner" }, "not_run"],
  ])("does not prove %j", async (change, kind) => {
    const project = setUp(manifest(change));
    expect(await project.verify()).toMatchObject({ result: "RED", findings: [{ category: `guard.${kind}` }] });
    expect((await project.check()).findings).toMatchObject([{ status: "unchecked" }]);
  });

  it.each([
    ["sh run.sh {file}::{test}"],
    [`sh "run.sh" "{file}::{test}"`],
    [`sh run.sh '{file}::{test}'`],
    [["sh", "run.sh", "{file}::{test}"]],
  ])("passes the names as they are to %j", async (run) => {
    const project = setUp({
      "run.sh": 'echo "<$1>"; grep -q "> limit" pay.js',
      ...manifest({ run, expect: `<pay.test.js::${TITLE}>` }),
    });
    expect(await project.verify()).toMatchObject({ result: "GREEN" });
  });
});

it("restores the file, and keeps the earlier proof, when a verify is aborted", async () => {
  const project = setUp();
  expect(await project.verify()).toMatchObject({ result: "GREEN" });
  const controller = new AbortController();
  const onProgress = (step: string) => {
    if (step.endsWith("mutated")) controller.abort(new Error("interrupted"));
  };
  await expect(
    project.within((context) => verifyGuards({ ...context, signal: controller.signal, onProgress })),
  ).rejects.toThrow("interrupted");
  expect(project.read("pay.js")).toBe(CODE);
  expect((await project.check()).findings).toEqual([]);
});
