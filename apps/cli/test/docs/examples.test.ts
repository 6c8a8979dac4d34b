// The examples that need no shell: command lines, the files that people type, and code.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { compileCampaign } from "@checkrein/graph-compiler";
import { loadConfig } from "@checkrein/runtime";
import { linkTools } from "@checkrein/testkit";
import { parseWorkFile } from "@checkrein/work-file";
import { parseFrontmatter } from "@checkrein/workflow-rules";
import { describe, expect, it } from "vitest";
import { loadScenarios } from "../../src/simulate/scenario.js";
import { BIN, governed, scratch } from "../harness.js";
import { unknownCommandsIn } from "../mentions.js";
import { SKIPPED, blocksFor, isSkippedBy } from "./checks.js";
import { shellLinesOf, usageErrorsIn } from "./command-lines.js";
import { linkPackages } from "./link-packages.js";
import { CHECKOUT, readManual, type Block } from "./pages.js";

const MANUAL = readManual();
const BLOCKS = MANUAL.flatMap(({ blocks }) => blocks);

it("has a check for every code block, or a reason in SKIPPED", () => {
  expect(blocksFor(undefined, MANUAL).map(({ place }) => place)).toEqual([]);
  expect(SKIPPED.filter((skip) => BLOCKS.filter((block) => isSkippedBy(block)(skip)).length !== 1)).toEqual([]);
});

describe("command lines", () => {
  it.each(MANUAL)("in $name are the CLI's", async ({ blocks, inlineCode }) => {
    const lines = blocks.flatMap(shellLinesOf);
    // Prose may name a verb without its arguments, but a line to be typed must be whole.
    const mentions = [...lines, ...inlineCode.map((code) => code.replaceAll("\n", " "))];
    expect(mentions.flatMap((line) => unknownCommandsIn(`\`\`\`\n${line}\n\`\`\``))).toEqual([]);
    expect(await usageErrorsIn(lines)).toEqual([]);
  });

  it("are refused for a missing argument, a missing flag or a wrong value", async () => {
    const lines = [
      "checkrein explain",
      "git status && checkrein waive a",
      "checkrein graph new nothing",
      "checkrein -C a done",
    ];
    expect(await usageErrorsIn(lines)).toEqual([
      expect.stringMatching(/missing required argument/),
      expect.stringMatching(/--reason/),
      expect.stringMatching(/nothing/),
    ]);
  });
});

describe("files", () => {
  /** The verb that reads each manifest, and runs no command of it. */
  const READERS: Record<string, string> = {
    "attacks.json": "ratchet scan attacks",
    "blueprint.json": "blueprint check",
    "budget.json": "ratchet scan budget",
    "fuzz.json": "cex check",
    "guards.json": "ratchet check guards",
    "metrics.json": "ratchet scan metrics",
    "mutation.json": "ratchet check mutation",
    "pairs.json": "pairs list",
    "prompt-audit.json": "prompt-audit AGENTS.md --allowlist .checkrein/prompt-audit.json",
    "recurrence.json": "recurrence scan",
    "secrets.json": "secrets list",
  };

  function errorsInCampaign(json: string) {
    const { diagnostics } = compileCampaign(`\`\`\`json graph-ir\n${json}\n\`\`\`\n`);
    return diagnostics.filter(({ code }) => code.startsWith("E"));
  }

  function expectManifest(file: string, text: string) {
    const verb = READERS[path.basename(file)];
    if (!verb) throw new Error(`Add the verb that reads ${file} to READERS.`);
    const project = scratch({ files: { "AGENTS.md": "Be brief.\n", "plutus.json": '{ "validators": [] }' } });
    const complaintAbout = (content: string) => {
      project.write({ [file]: content });
      const { stdout, stderr } = project.cli(...verb.split(" "));
      return new RegExp(`${file}:\\d.*`).exec(stdout + stderr)?.[0];
    };
    expect(complaintAbout(text)).toBeUndefined();
    // Silence counts only from a verb that does read the file.
    expect(complaintAbout("7")).toBeDefined();
  }

  it.each(blocksFor("files", MANUAL))("$place is accepted", ({ file = "", info, text }) => {
    const written = () => scratch({ git: "none", files: { [file]: text } }).root;
    const campaignWith = (node: string) =>
      `{ "version": 1, "campaign": "Try one node", "budget": { "maxNodes": 9 }, "nodes": [${node}] }`;

    if (info === "graph-ir") expect(errorsInCampaign(text)).toEqual([]);
    else if (info === "graph-node") expect(errorsInCampaign(campaignWith(text))).toEqual([]);
    else if (file === "checkrein.config.json") expect(() => loadConfig(written())).not.toThrow();
    else if (file.startsWith(".checkrein/scenarios/"))
      expect(loadScenarios([path.join(written(), file)])).toHaveLength(1);
    else if (file === "WORK.md") expect(parseWorkFile(text)).toMatchObject({ problems: [] });
    else if (file.startsWith("references/"))
      expect(Object.keys(parseFrontmatter(text))).toHaveLength(text.split("\n").length - 2);
    else expectManifest(file, text);
  });
});

it("accepts the cases, campaigns, rubric, config and answer script of the eval pages", () => {
  const project = scratch();
  // The doctor looks for the agent that a file names, and this stands in for it.
  project.write({ "../agents/claude": "#!/bin/sh\necho 2.1.0\n" });
  const claude = path.join(project.folder, "agents/claude");
  fs.chmodSync(claude, 0o755);
  const env = { PATH: linkTools(path.join(project.folder, "bin"), [claude]) };
  const expectSound = (...args: string[]) => {
    const { exit, stdout, stderr } = project.run("node", [BIN, "eval", ...args], { env });
    expect(exit, stdout + stderr).toBe(0);
    return stdout;
  };
  const files = blocksFor("eval-files", MANUAL).map(({ file = "", text }): [string, string] => [file, text]);
  const isConfig = ([file]: [string, string]) => file === "evals.config.ts";

  expectSound("init", "--experiment");
  const config = project.read("evals.config.ts").replace("hasty: {", "haiku: {");
  project.write({
    ...Object.fromEntries(files),
    "evals.config.ts": config.replace(/rules: \[.*\]/, 'fixturePath: "answers.yaml"'),
  });
  // The campaign that aligns the judge needs a labelled run of its rubric's case.
  project.write({ "cases/refund.ts": project.read("cases/csv-delimiter.ts") });
  expectSound("run", "refund");
  const labels = ["--label", "fail", "--assertion", "tone=fail", "--split", "validation", "--source", "synthetic"];
  const forRuns = project.read("evals.config.ts");
  project.write({ "evals.config.ts": forRuns.replace('subjectRoot: "./prompt"', 'subjectRoot: "."') });
  expectSound("annotate", "latest", "--out", "labels.json", "--rubric", "rubrics/refund.json", ...labels);
  project.write({ "evals.config.ts": forRuns });
  const report = expectSound("doctor");
  for (const [file] of files.filter(([file]) => file.startsWith("experiments/")))
    expect(report).toContain(path.basename(file));

  for (const [file, text] of files.filter(isConfig)) {
    project.write({ [file]: text });
    expectSound("run", "--list", "--profile", "governed");
  }
});

describe("code", () => {
  /** What the comments after its `console.log` calls say that it prints. */
  const printedBy = ({ text }: Block) =>
    Array.from(text.matchAll(/^console\.log\(.*\); \/\/ (.*)/gm), ([, line]) => `${line}\n`).join("");

  it.each(blocksFor("code", MANUAL))("$place runs, and prints what it says", (block) => {
    const project = scratch({
      files: { "checkrein.config.json": '{ "checks": { "test": "exit 0" } }', "example.mjs": block.text },
    });
    linkPackages(project.folder);
    expect(project.run("node", ["example.mjs"])).toEqual({ exit: 0, stdout: printedBy(block), stderr: "" });
  });

  it("runs the library page's whole agent loop", () => {
    const project = governed();
    const example = pathToFileURL(path.join(CHECKOUT, "apps/cli/examples/agent-loop.mjs"));
    const script = `import { runAgent } from "${example.href}";
    const write = (filePath, content) => ({ filePath, content });
    const steps = [write(".git/HEAD", ""), write("checkrein.config.json", "{}"), write("value.js", "bad"), undefined, write("value.js", "fine")];
    const heard = [];
    const model = async (feedback) => (heard.push(feedback), steps.shift());
    console.log(JSON.stringify([await runAgent({ cwd: process.cwd(), model, askUser: async () => false }), ...heard]));`;

    const { stdout, stderr } = project.run("node", ["--input-type=module", "-e", script]);
    expect(stderr).toBe("");
    expect(JSON.parse(stdout)).toEqual([
      true,
      "Begin.",
      expect.stringMatching(/^\[BLOCKED]/),
      expect.stringMatching(/^\[CONFIRM]/),
      "Written.",
      expect.stringMatching(/^Not done\.\nFAIL bad/),
      "Written.",
    ]);
    expect(project.git("status", "--short").trim()).toBe("M value.js");
  });
});
