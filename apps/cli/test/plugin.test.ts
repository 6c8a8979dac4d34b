import fs from "node:fs";
import path from "node:path";
import { claudeCodeWiring } from "@checkrein/adapters-claude/wiring";
import { codexWiring } from "@checkrein/adapters-codex/wiring";
import { ProofV1, RedTeamV1, SliceV1 } from "@checkrein/contracts/results";
import { WORK_PROMPT } from "@checkrein/loop";
import { workFileTemplate } from "@checkrein/work-file";
import { describe, expect, it } from "vitest";
import { generatedFiles } from "../src/plugin/generated-files.js";
import { fileOf, readTexts } from "../src/plugin/texts.js";
import { contents } from "./contents.js";
import { scratch } from "./harness.js";
import { commandLinesIn, unknownCommandsIn, unknownNamesIn } from "./mentions.js";

const PLUGIN = path.resolve(import.meta.dirname, "../../plugin");
const TEXTS = readTexts(PLUGIN);
const GENERATED = generatedFiles(TEXTS);

/** All that checkrein writes for an agent to follow. Add a template here to have what it mentions checked. */
const PROMPTS = [
  ...TEXTS.map(({ kind, name, source }) => ({ file: fileOf(kind, name), source })),
  { file: "WORK_PROMPT.md", source: WORK_PROMPT },
  { file: "WORK.md", source: workFileTemplate() },
];

// Run vitest with -u to write them anew.
describe("the generated files", () => {
  it.each(Object.entries(GENERATED))("%s is in step with its source", async (file, content) => {
    await expect(content).toMatchFileSnapshot(path.join(PLUGIN, file));
  });

  it("include none whose source is gone", () => {
    const present = ["codex", "hooks"].flatMap((folder) =>
      Object.entries(contents(path.join(PLUGIN, folder))).flatMap(([file, text]) => (text ? `${folder}/${file}` : [])),
    );
    expect(present.filter((file) => !(file in GENERATED))).toEqual([]);
  });

  it.each([
    ["hooks/hooks.json", claudeCodeWiring],
    ["codex/hooks.json", codexWiring],
  ])("%s has the events of project wiring", (file, wiring) => {
    expect(Object.keys(JSON.parse(GENERATED[file] ?? "").hooks)).toEqual(wiring.events);
  });

  it("keep Codex from starting a command that only a person may start", () => {
    const explicit = TEXTS.filter(({ isExplicit }) => isExplicit).map(({ name }) => name);
    expect(explicit).toContain("init");
    expect(Object.keys(GENERATED).filter((file) => file.endsWith("openai.yaml"))).toEqual(
      explicit.map((name) => `codex/skills/${name}/agents/openai.yaml`),
    );
  });
});

describe.each(PROMPTS)("$file", ({ source }) => {
  it("mentions only verbs and flags that exist", () => {
    expect(unknownCommandsIn(source)).toEqual([]);
  });

  it("names only commands, agents and skills that exist", () => {
    expect(unknownNamesIn(source, TEXTS)).toEqual([]);
  });
});

it("tells what exists from what does not", () => {
  const text = [
    "checkrein decides. Run `checkrein done --all -C <a folder>`, `checkrein finish` or `checkrein done\n--al`.",
    "```sh\ncheckrein secrets show\ncheckrein waive x --reason 'not --this' && git log --oneline\n```",
    "Use /checkrein:status, /checkrein:secret-handling and the checkrein:nobody agent.",
  ].join("\n");
  expect(commandLinesIn(text)).toHaveLength(5);
  expect(unknownCommandsIn(text)).toEqual(["checkrein finish", "checkrein done --al", "checkrein secrets show"]);
  expect(unknownNamesIn(text, TEXTS)).toEqual(["/checkrein:secret-handling", "checkrein:nobody"]);
});

it("gives each text a name of its own, which is its file's", () => {
  expect(new Set(TEXTS.map(({ name }) => name)).size).toBe(TEXTS.length);
  for (const { name, source } of TEXTS.filter(({ kind }) => kind !== "command")) {
    expect(source).toContain(`\nname: ${name}\n`);
  }
});

it.each([
  ["red-team-reviewer", RedTeamV1],
  ["proof-auditor", ProofV1],
  ["prover", SliceV1],
])("shows the %s an answer that keeps its contract", (agent, contract) => {
  const { body = "" } = TEXTS.find(({ name }) => name === agent) ?? {};
  const example = JSON.parse(/```json(.*?)```/s.exec(body)?.[1] ?? "");
  expect(contract.parse(example)).toEqual(example);
});

it("passes the prompt audit", () => {
  const { exit, stdout } = scratch().cli("prompt-audit", PLUGIN, "--strict", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ findings: [], suppressed: 0 });
  expect(JSON.parse(stdout).files.length).toBeGreaterThan(TEXTS.length);
  expect(exit).toBe(0);
});

it.each([PLUGIN, path.join(PLUGIN, "../..")])("is listed by the marketplace in %s", (folder) => {
  const { plugins } = JSON.parse(fs.readFileSync(path.join(folder, ".claude-plugin/marketplace.json"), "utf8"));
  expect(plugins).toMatchObject([{ name: "checkrein" }]);
  expect(path.resolve(folder, plugins[0].source)).toBe(PLUGIN);
});

it("writes a work file and a loop prompt that pass the prompt audit", () => {
  const project = scratch({ files: { "WORK_PROMPT.md": WORK_PROMPT, "WORK.md": workFileTemplate() } });
  expect(project.cli("prompt-audit", "WORK_PROMPT.md", "WORK.md", "--strict").exit).toBe(0);
});
