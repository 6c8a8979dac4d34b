// Each package, installed with only the siblings that it depends on.
import fs from "node:fs";
import path from "node:path";
import { createScratch, startTemporal } from "@checkrein/testkit";
import { afterAll, beforeAll, describe, expect, inject, it, onTestFinished } from "vitest";
import { PUBLIC_PACKAGES, entriesOf } from "../packages.js";
import { createConsumer, outputOf, withSiblings } from "./consumer.js";
import { exampleIn } from "./readme-example.js";
import { typeErrorsOf } from "./type-check.js";

const RUNTIMES = Object.entries(inject("runtimes"));

describe.each(PUBLIC_PACKAGES)("$name, installed alone", (member) => {
  let consumer: ReturnType<typeof createConsumer>;
  const installed = (file: string) => path.join(consumer.root, "node_modules", member.name, file);
  const example = () => exampleIn(consumer.read(installed("README.md")));
  const specifiers = entriesOf(member).map(({ specifier }) => specifier);

  // An optional peer, such as vitest, is not installed.
  const needsPeer = (file: string) =>
    Object.keys(member.peerDependencies ?? {}).some((peer) => fs.readFileSync(file, "utf8").includes(`from "${peer}"`));
  const loadable = entriesOf(member).flatMap(({ specifier, code }) => (needsPeer(code) ? [] : specifier));

  beforeAll(() => {
    consumer = createConsumer();
    consumer.npmInstall(...withSiblings(member.name));
  });
  afterAll(() => {
    consumer.remove();
  });

  /** A new project below the install, since examples write files. */
  function projectOn(runtime: string) {
    const files = { "package.json": JSON.stringify({ type: "module", scripts: { test: "true" } }) };
    const project = createScratch({ files, parent: consumer.root });
    Object.assign(project.env, { PATH: consumer.env.PATH, DO_NOT_TRACK: "1", NO_COLOR: "1" });
    // Bun would otherwise fetch a package that is not installed.
    const flags = path.basename(runtime) === "bun" ? ["--no-install"] : [];
    return {
      ...project,
      start: (args: string[], input?: string) => project.run(runtime, [...flags, ...args], { input }),
    };
  }

  it("has types that compile, for every entry and for its README's example", () => {
    const imports = specifiers.map((specifier, index) => `export * as entry${index} from "${specifier}";`);
    consumer.write({ "use.ts": [example().typed, ...imports].join("\n") });
    expect(typeErrorsOf(path.join(consumer.root, "use.ts"))).toEqual([]);
  });

  it.each(RUNTIMES)("loads every entry, and runs its README's example, on %s", async (_name, runtime) => {
    const project = projectOn(runtime);
    if ("@temporalio/client" in (member.dependencies ?? {})) {
      const server = await startTemporal(project.folder);
      onTestFinished(async () => {
        await server.stop();
      });
      project.env.TEMPORAL_ADDRESS = server.address;
    }
    const { program, promised, brokenBy } = example();
    expect(promised, "The example must show a result, as in `sum(2, 3); // 5`").not.toEqual([]);

    project.write({ "../example.mjs": program + loadable.map((one) => `await import("${one}");`).join("\n") });
    const output = outputOf(project.start(["../example.mjs"]));
    expect(brokenBy(output), `It printed:\n${output}`).toBeUndefined();
  });

  if (member.name === "@checkrein/evals") {
    it.each(RUNTIMES)("lends its API to a project with no install, and reads an edit anew, on %s", (_name, runtime) => {
      const [project, elsewhere] = [projectOn(runtime), createScratch({ git: "none" })];
      onTestFinished(elsewhere.remove);
      elsewhere.write({
        "evals.config.ts": "export default {};",
        "cases/_prompt.ts": 'export const prompt: string = "first";',
        "cases/one.ts": `import { defineEvalCase } from "checkrein/evals";
import { prompt } from "./_prompt.js";
console.log(prompt);
export default defineEvalCase({ prompt, assertions: [] });`,
      });
      project.write({
        "list.mjs": `import fs from "node:fs";
import { listCases } from "@checkrein/evals";
process.chdir(process.argv[2]);
await listCases({});
fs.writeFileSync("cases/_prompt.ts", 'export const prompt = "second";');
await listCases({});`,
      });
      expect(outputOf(project.start(["list.mjs", elsewhere.root]))).toBe("first\nsecond\n");
    });
  }

  if (member.name !== "checkrein") return;

  it.each(RUNTIMES)("wires, guards, gates and evaluates on %s", (_name, runtime) => {
    const project = projectOn(runtime);
    const checkrein = (...words: string[]) => project.start([installed("dist/bin.cjs"), ...words]);
    const test = 'it("adds", () => expect(sum(2, 3)).toBe(5));\n';
    project.write({
      "checkrein.config.json": '{ "checks": { "test": "true" }, "extensions": ["./guard.ts"] }',
      "guard.ts": `import { registerGuard } from "checkrein/policy";
registerGuard(({ command }) => (command === "deploy" ? { kind: "block", title: "Not today", reason: "No." } : null));`,
      "sum.test.js": test,
      "test_sum.py": "def test_sum():\n    assert total(2, 3) == 5\n",
    });
    outputOf(checkrein("init", "claude-code", "--yes"));
    project.commit();

    const hook = (hook_event_name: string, fields: object = {}) => {
      const payload = JSON.stringify({ session_id: "one", cwd: project.root, hook_event_name, ...fields });
      return outputOf(project.start([".checkrein/hook.cjs", "claude-code"], payload));
    };
    const answerTo = (command: string) => hook("PreToolUse", { tool_name: "Bash", tool_input: { command } });
    hook("UserPromptSubmit", { prompt: "Go on." });
    expect(answerTo("ls")).toBe("");
    expect(answerTo("git push --force")).toContain('"permissionDecision":"ask"');
    expect(answerTo("deploy")).toContain("Not today");

    project.write({ "sum.test.js": test.replace("it(", "it.skip("), "test_sum.py": "def test_sum():\n    pass\n" });
    expect(JSON.parse(hook("Stop"))).toMatchObject({
      decision: "block",
      reason: expect.stringMatching(/(?=[^]*sum\.test\.js)[^]*test_sum\.py/),
    });
    expect(checkrein("done").exit).toBe(1);

    fs.mkdirSync(path.join(project.root, "evals"));
    outputOf(checkrein("eval", "init", "-C", "evals"));
    expect(JSON.parse(outputOf(checkrein("eval", "run", "-C", "evals", "--json"))).verdict).toBe("passed");
  });
});
