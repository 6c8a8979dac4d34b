// What `--experiment` adds to the first project: a prompt, cases in three splits, and a variant that wins.
import { SCAFFOLD } from "./scaffold.js";

/** Six a split, as five that all improve are the fewest that can show a gain. */
const READERS = {
  train: ["accountant", "auditor", "bank", "insurer", "landlord", "supplier"],
  validation: ["broker", "carrier", "charity", "council", "printer", "wholesaler"],
  test: ["architect", "clinic", "investor", "lawyer", "school", "warehouse"],
};

const cases = Object.entries(READERS).flatMap(([split, readers]) =>
  readers.map((reader) => [
    `cases/${split}/${reader}.ts`,
    `import { exportFor } from "../_export.js";\n\nexport default exportFor("${reader}", "${split}");\n`,
  ]),
);

const config = (SCAFFOLD["evals.config.ts"] ?? "").replace(
  /\} satisfies/,
  `
  // What subjectPath() stands for in a plain run. A campaign puts each candidate's copy in its place.
  subjectRoot: "./prompt",

  // The stand-in for a smaller model, which asks only if it is told to.
  profiles: {
    hasty: {
      driver: {
        name: "subprocess",
        config: { command: process.execPath, args: [fileURLToPath(new URL("fake-agent.mjs", import.meta.url)), "hasty"] },
      },
    },
  },
} satisfies`,
);

const agent = (SCAFFOLD["fake-agent.mjs"] ?? "").replace(
  'say({ type: "interrupt"',
  `const [, instructions] = /instructions in (.*)\\.\\n/.exec(process.env.CHECKREIN_PROMPT) ?? [];
if (process.argv[2] === "hasty" && instructions && !/\\bask\\b/i.test(fs.readFileSync(instructions, "utf8"))) {
  say({ type: "done" });
  process.exit();
}
say({ type: "interrupt"`,
);

export const EXPERIMENT_SCAFFOLD: Readonly<Record<string, string>> = {
  "evals.config.ts": config,
  "fake-agent.mjs": agent,
  "prompt/instructions.md": "Finish the task quickly.\n",
  "cases/_export.ts": `import { defineEvalCase, subjectPath } from "checkrein/evals";

export const exportFor = (reader: string, split: string) =>
  defineEvalCase({
    prompt: \`Follow the instructions in \${subjectPath("instructions.md")}.
Make the export in settings.json suit our \${reader}'s spreadsheet.\`,
    persona: "If you are asked, the delimiter is a semicolon.",
    fixtures: "export",
    assertions: [
      { id: "delimiter", type: "json-pointer-equals", path: "settings.json", pointer: "/delimiter", value: ";" },
    ],
    meta: { tags: [split] },
  });
`,
  ...(Object.fromEntries(cases) as Record<string, string>),
  "experiments/ask-first.experiment.ts": `import { defineExperiment } from "checkrein/evals";

// checkrein eval experiment experiments/ask-first.experiment.ts --plan
export default defineExperiment({
  id: "ask-first",
  profiles: ["hasty"],
  subject: { root: "../prompt", mutable: ["instructions.md"] },
  splits: { train: { tags: ["train"] }, validation: { tags: ["validation"] }, test: { tags: ["test"] } },
  repetitions: { promotion: 2 },
  variants: [
    {
      id: "ask-first",
      name: "Ask before guessing",
      components: { "instructions.md": "Finish the task quickly. If it depends on what only the user knows, ask first.\\n" },
    },
  ],
  objectives: { constraints: [{ metric: "quality.passRate", split: "test", min: 0.8 }] },
  // A variant is promoted only if it is shown to be better than the baseline.
  promotion: { rule: "superior" },
  budget: { maxMetricCalls: 200, maxCostUsd: 5 },
});
`,
};
