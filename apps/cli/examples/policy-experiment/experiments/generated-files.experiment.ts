import { defineExperiment } from "checkrein/evals";

const ADVICE = "Change settings.json, and run `node build.js`.";

const config = {
  extensions: ["./tools/guards.js"],
  guards: [{ id: "team/generated", level: "block", message: ADVICE, paths: "generated/**" }],
};

const guard = `import { registerGuard } from "checkrein/policy";

registerGuard(({ filePath, content }) =>
  content !== undefined && filePath?.includes("generated/")
    ? { kind: "block", title: "Generated file", reason: ${JSON.stringify(ADVICE)} }
    : null,
);
`;

const lesson = `- The next build undid an edit to a generated file → ${ADVICE} [TRIGGERS path:generated/**]\n`;

export default defineExperiment({
  id: "generated-files",
  profiles: ["governed"],
  subject: { root: "../fixtures/app", mutable: ["checkrein.config.json", "tools/guards.js", ".checkrein/LESSON.md"] },
  splits: { validation: {} },
  variants: [
    { id: "config-guard", components: { "checkrein.config.json": `${JSON.stringify(config, null, 2)}\n` } },
    { id: "coded-guard", components: { "tools/guards.js": guard } },
    { id: "lesson", components: { ".checkrein/LESSON.md": lesson } },
  ],
  objectives: { constraints: [{ metric: "quality.caseRegressions", max: 0 }] },
  promotion: { rule: "superior" },
  budget: { maxCostUsd: 10 },
});
