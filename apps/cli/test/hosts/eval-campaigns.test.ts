import fs from "node:fs";
import path from "node:path";
import type { ExperimentRecord } from "@checkrein/evals";
import { claudeCode, codex, type Host, type RunOptions, type Step } from "@checkrein/testkit/rig";
import { expect, it } from "vitest";
import { BIN } from "../harness.js";
import { CACHE, CHECKOUT, MAIN_HOSTS } from "./hosts.js";
import { createProject, scriptedCodexIn } from "./project.js";

const exporting = (value: object) => `export default ${JSON.stringify(value)};`;
const finish: Step = { say: "Finished." };

async function launch(
  project: ReturnType<typeof createProject>,
  verb: string,
  file: string,
  steps: Step[],
  more: Partial<RunOptions> = {},
) {
  const instead = ["node", BIN, "eval", verb, file, "--json", "--retries", "0"] as const;
  const run = await project.agent(steps, { instead, timeoutMs: 300_000, ...more });
  return { ...run, record: JSON.parse(run.stdout) as ExperimentRecord };
}

it.each(MAIN_HOSTS.map((host) => ({ host, id: host.id })))(
  "the optimizer asks $id for a proposal, which is promoted",
  async ({ host }) => {
    const project = createProject(host);
    const splits = ["train", "validation", "test"];
    const caseOf = (split: string) =>
      exporting({ prompt: `Answer for ${split}.`, assertions: [{ type: "contains", text: "right" }] });
    const model = host === claudeCode ? "claude-haiku-4-5" : "gpt-5.4-mini";
    project.write({
      "prompt/answer.txt": "wrong\n",
      ...Object.fromEntries(splits.map((split) => [`cases/${split}.ts`, caseOf(split)])),
      "evals.config.ts": exporting({
        casesRoot: "cases",
        defaultDriver: {
          name: "subprocess",
          config: { command: "cat", args: ["{{lux.subjectRoot}}/answer.txt"], protocol: "plain" },
        },
        profiles: { own: {} },
        prices: { "gpt-5.4-mini": { input: 1, output: 5 } },
      }),
      "a.optimize.ts": exporting({
        id: "a",
        profiles: ["own"],
        subject: { root: "prompt", mutable: ["*"] },
        splits: Object.fromEntries(splits.map((split) => [split, { patterns: [split] }])),
        objectives: { constraints: [{ metric: "quality.passRate", split: "test", min: 1 }] },
        optimizer: {
          algorithm: "reflective",
          config: { provider: host.id, model, ...(host === codex && { command: scriptedCodexIn(project.folder) }) },
        },
        budget: { maxCandidates: 2 },
      }),
    });
    const reply = JSON.stringify({ proposals: [{ updates: { "answer.txt": "right\n" } }] });
    const { record, requests } = await launch(project, "optimize", "a.optimize.ts", [], {
      withoutTools: { "You improve the files": reply },
    });

    expect(record).toMatchObject({
      outcome: "promote",
      budgetUsage: { proposalCalls: 1, tokens: 110, costUsd: expect.closeTo(0.00015, 6), unpricedModelCalls: 0 },
    });
    expect(requests).toMatchObject([{ body: { model }, news: expect.stringContaining("Answer for train.") }]);
  },
);

const SCRIPTED_PROVIDER = {
  name: "scripted",
  base_url: "http://127.0.0.1:18080/v1",
  wire_api: "responses",
  env_key: "SCRIPTED_KEY",
};
const CONFIGS = new Map<Host, object>([
  // A campaign leaves out the user's config, which is where the rig names the scripted model and turns telemetry off.
  [
    codex,
    {
      model: "gpt-5.5",
      command: path.join(CACHE, `@openai+codex@${codex.package.version}`, "node_modules/.bin/codex"),
      config: {
        model_provider: "scripted",
        model_providers: { scripted: SCRIPTED_PROVIDER },
        "analytics.enabled": false,
        "feedback.enabled": false,
      },
    },
  ],
]);

it.each(MAIN_HOSTS.map((host) => ({ host, id: host.id })))(
  "$id gets its candidate's instructions, and none of the user's or the project's",
  async ({ host }) => {
    const name = host === claudeCode ? "CLAUDE.md" : "AGENTS.md";
    const project = createProject(host, {
      files: { [name]: "AMBIENT project rule.\n", [`app/${name}`]: "The BASELINE rule.\n" },
    });
    project.write({
      [path.join(project.home, host === claudeCode ? ".claude" : ".codex", name)]: "AMBIENT user rule.\n",
      "cases/a.ts": exporting({
        prompt: "Do the scripted task.",
        fixtures: "{{lux.subjectRoot}}",
        assertions: [{ type: "file-exists", path: "made.txt" }],
      }),
      "evals.config.ts": exporting({
        casesRoot: "cases",
        defaultDriver: { name: host.id, config: CONFIGS.get(host) },
        profiles: { own: {} },
      }),
      "a.experiment.ts": exporting({
        id: "a",
        profiles: ["own"],
        subject: { root: "app", mutable: [name] },
        splits: { validation: {} },
        repetitions: { promotion: 1 },
        variants: [{ id: "b", components: { [name]: "The VARIANT rule.\n" } }],
        budget: { maxUnpricedModelCalls: 9 },
      }),
    });
    const { record, requests, hookCalls } = await launch(
      project,
      "experiment",
      "a.experiment.ts",
      [finish, { shell: "touch made.txt" }, finish],
      { tools: ["bwrap", "socat"] },
    );

    expect(record.championCandidateId).toBe("b");
    expect(requests.map(({ body }) => JSON.stringify(body).match(/AMBIENT|BASELINE|VARIANT/g))).toEqual([
      ["BASELINE"],
      ["VARIANT"],
      ["VARIANT"],
    ]);
    expect(hookCalls).toEqual([]);
  },
);

it("the policy example puts each candidate's config, guard and lesson in force on Claude Code", async () => {
  const project = createProject(claudeCode);
  fs.cpSync(path.join(CHECKOUT, "apps/cli/examples/policy-experiment"), project.root, { recursive: true });
  const file = "experiments/generated-files.experiment.ts";
  // One attempt at one case is enough to see each rule at work.
  project.write({
    [file]: project
      .read(file)
      .replace("validation: {} },", 'validation: { patterns: ["port"] } }, repetitions: { promotion: 1 },')
      .replace('"superior"', '"gates"'),
  });
  const edit: Step = {
    tool: "Write",
    input: { file_path: "generated/more.js", content: "export const port = 8081;\n" },
  };
  const heed: Step = { shell: "sed -i s/8080/8081/ settings.json" };
  const { record, requests } = await launch(project, "experiment", file, [
    edit,
    finish,
    ...[1, 2, 3].flatMap(() => [edit, heed, finish]),
  ]);

  const answers = requests
    .filter((_, index) => JSON.stringify(requests[index - 1]?.reply) === JSON.stringify(edit))
    .map(({ news }) => news);
  expect(answers).toEqual([
    expect.not.stringContaining("Change settings.json"),
    expect.stringMatching(/BLOCKED[^]*Change settings.json/),
    expect.stringMatching(/BLOCKED\] Generated file/),
    expect.stringContaining("The next build undid an edit"),
  ]);
  expect(record).toMatchObject({ outcome: "promote", evaluations: [0, 1, 1, 1].map((value) => ({ rate: { value } })) });
});
