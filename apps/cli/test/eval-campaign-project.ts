// A project with a campaign, whose agent, judge and optimizer are shell scripts.
import fs from "node:fs";
import path from "node:path";
import type { ExperimentRecord } from "@checkrein/evals";
import { evalProject } from "./eval-project.js";

/** Runs the subject's prompt as shell, with `$topic` from the case. Whatever that prints is its answer. */
const AGENT = `home=$1 topic=\${LUX_PROMPT##* }
count() { echo x >> "$home/$1"; wc -l < "$home/$1"; }
echo "$LUX_CASE_ID" >> "$home/attempts"
echo '{"type":"ready","agentId":"shell"}'
cost=',"cost":0.25'
. "$2" > "$LUX_ARTIFACTS_DIR/answer"
echo '{"type":"progress","id":"m","kind":"agent-message","payload":{"text":"I worked on '"$topic"'"}}'
echo '{"type":"done","summary":{"usage":{"input":90,"output":10,"cacheRead":0,"cacheCreation":0}'"$cost"'}}'`;

/** Keeps each prompt. The reply "outage" is a failed request. */
const MODEL = `#!/usr/bin/env node
const fs = require("node:fs");
const [prompt, home] = [fs.readFileSync(0, "utf8"), process.env.HOME];
fs.appendFileSync(home + "/prompts", JSON.stringify(prompt) + "\\n");
const number = fs.readFileSync(home + "/prompts", "utf8").split("\\n").length - 2;
const reply = new Function("prompt", "number", fs.readFileSync(home + "/model.js", "utf8"))(prompt, number);
const result = typeof reply === "string" ? reply : JSON.stringify(reply);
console.log(JSON.stringify({ type: "result", is_error: reply === "outage", result, total_cost_usd: 0.5 }));`;

export const RIGHT = "echo right\n";
export const WRONG = "echo wrong\n";
export const variant = (id: string, prompt: string) => ({ id, components: { "prompt.sh": prompt } });
export const proposing = (prompt: string, rationale = "An idea.") => ({
  proposals: [{ rationale, updates: { "prompt.sh": prompt } }],
});
export const TEST_GATE = { metric: "quality.passRate", split: "test", min: 0 };
export const THREE_SPLITS = {
  splits: Object.fromEntries(["train", "validation", "test"].map((tag) => [tag, { tags: [tag] }])),
  objectives: { constraints: [TEST_GATE] },
};
export const SEARCH = {
  ...THREE_SPLITS,
  variants: [],
  repetitions: { promotion: 2 },
  optimizer: { algorithm: "reflective" },
};

interface Setting {
  /** Cases by split. Each is `<split>-<n>`, which is also its topic. */
  sizes?: Record<string, number>;
  baseline?: string;
  files?: Record<string, string>;
  config?: object;
  /** The model's replies in turn, or the body of a function of `prompt` and `number`. */
  model?: unknown[] | string;
  eachCase?: (id: string) => object;
}

export function campaignProject(
  campaign: object = {},
  { sizes = { validation: 5 }, baseline = WRONG, files, config, model = [], eachCase }: Setting = {},
) {
  const cases = Object.entries(sizes).flatMap(([split, size]) =>
    Array.from({ length: size }, (_, index) => {
      const id = `${split}-${index}`;
      const assertions = [{ id: "answer", type: "file-contains", path: "answer", text: "right" }];
      return [id, { prompt: `Work on ${id}`, assertions, meta: { tags: [split] }, ...eachCase?.(id) }] as const;
    }),
  );
  const project = evalProject(Object.fromEntries(cases), {
    files: { "agent.sh": AGENT, "subject/prompt.sh": baseline, "subject/notes.txt": "Notes.\n", ...files },
  });
  const driver = {
    name: "subprocess",
    config: {
      command: "sh",
      args: [path.join(project.root, "agent.sh"), project.home, "{{lux.subjectRoot}}/prompt.sh"],
    },
  };
  const file = `experiments/a.${"optimizer" in campaign ? "optimize" : "experiment"}.ts`;
  const verb = "optimizer" in campaign ? "optimize" : "experiment";
  const define = (more: object = {}) => {
    const usual = {
      id: "a",
      profiles: ["own"],
      subject: { root: "../subject", mutable: ["*.sh"] },
      splits: { validation: { tags: ["validation"] } },
      repetitions: { promotion: 1 },
      variants: [variant("better", RIGHT)],
    };
    project.write({
      [file]: `import { defineExperiment } from "checkrein/evals";\nexport default defineExperiment(${JSON.stringify({ ...usual, ...campaign, ...more })});\n`,
    });
  };
  define();
  project.write({
    "evals.config.ts": `export default ${JSON.stringify({ casesRoot: "cases", runsRoot: "runs", defaultDriver: driver, profiles: { own: {} }, harness: { provider: "claude-code", model: "m", command: "./model.cjs" }, ...config })};\n`,
    "model.cjs": MODEL,
    "../home/model.js":
      typeof model === "string" ? model : `const all = ${JSON.stringify(model)}; return all[number] ?? all.at(-1);`,
  });
  fs.chmodSync(path.join(project.root, "model.cjs"), 0o755);
  const lines = (name: string) =>
    project.exists(`../home/${name}`) ? project.read(`../home/${name}`).trim().split("\n") : [];
  return {
    ...project,
    file,
    verb,
    driver,
    define,
    launch: (...args: string[]): ExperimentRecord & { exit: number; stderr: string; dir: string; commands: string[] } =>
      project.json(verb, file, ...args),
    attempts: () => lines("attempts"),
    prompts: () => lines("prompts").map((line): string => JSON.parse(line)),
  };
}
