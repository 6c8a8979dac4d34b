import { describe, expect, it } from "vitest";
import { runProgram } from "@checkrein/testkit";
import { RIGHT, SEARCH, campaignProject } from "./eval-campaign-project.js";
import { BIN } from "./harness.js";

const rubric = (criteria: string, more: object[] = []) =>
  JSON.stringify({
    schemaVersion: 1,
    id: "validation-0",
    assertions: [{ type: "rubric", id: "tone", criteria }, ...more],
  });
const [LOOSE, STRICT] = [rubric("It says something."), rubric("It is STRICTLY polite.")];
const rubricVariant = (id: string, content: string) => ({ id, components: { "r.json": content } });

/** The judge passes all, unless its criterion is strict and the answer rude. */
const MODEL = `if (prompt.includes("You improve the rubrics")) return { proposals: [{ updates: { "r.json": ${JSON.stringify(STRICT)} } }] };
if (prompt.includes("MUMBLE")) return "Hm.";
return { score: prompt.includes("STRICTLY") && prompt.includes("rude") ? 0 : 1, comment: "As I see it." };`;

/** Every other run is rude. */
function labelledProject(campaign: object, splits: string[]) {
  const graded = {
    subject: { root: "../rubrics", mutable: ["*.json"] },
    evaluation: { kind: "grader", annotations: "../labels.json" },
    variants: [rubricVariant("strict", STRICT)],
  };
  const project = campaignProject(
    { ...graded, ...campaign },
    {
      sizes: { validation: 1 },
      model: MODEL,
      files: { "rubrics/r.json": LOOSE },
      baseline: `${RIGHT}[ $(( $(count runs) % 2 )) = 0 ] || echo rude`,
    },
  );
  const suite = project.runEvals("--loop", String(splits.length), "--subject-root", "subject");
  const runs = splits.map((_, index) => suite.dirOf(`validation-0#${index + 1}`));
  const argsFor = (index: number) => [
    "annotate",
    runs[index] ?? "",
    "--out",
    "labels.json",
    "--rubric",
    "rubrics/r.json",
    "--source",
    "synthetic",
  ];
  const labelAll = () =>
    splits.map((split, index) => {
      const [verdict, why] = index % 2 === 0 ? ["fail", `It is curt (${split}).`] : ["pass", "It is fine."];
      return project.json(
        ...argsFor(index),
        "--label",
        verdict,
        "--assertion",
        `tone=${verdict}:${index % 2}`,
        "--split",
        split,
        "--feedback",
        why,
      );
    });
  return { ...project, argsFor, labelAll, labels: () => JSON.parse(project.read("labels.json")) };
}

describe("annotate", () => {
  it("adds, changes and refuses", () => {
    const project = labelledProject({}, ["validation", "validation"]);
    const [{ annotation }] = project.labelAll();
    expect(annotation).toMatchObject({
      tags: ["validation"],
      source: "synthetic",
      expected: { casePassed: false, assertions: { tone: { passed: false, score: 0 } } },
    });
    expect(project.json(...project.argsFor(0), "--score", "0.2")).toMatchObject({
      isNew: false,
      annotation: { ...annotation, labeledAt: expect.any(String), expected: { caseScore: 0.2, casePassed: false } },
    });

    const before = project.read("labels.json");
    const refusal = (...args: string[]) => project.json(...project.argsFor(1), ...args).stderr;
    expect(refusal("--id", annotation.id, "--label", "pass")).toContain("another --id");
    expect(refusal("--assertion", "tnoe=pass")).toContain('Did you mean "tone"');
    expect(refusal("--id", "bare")).toContain("at least one label");
    project.write({ "rubrics/r.json": LOOSE.replace("validation-0", "other") });
    expect(refusal("--label", "pass")).toContain('the rubric of "other"');
    project.write({ "rubrics/r.json": LOOSE.replace('"criteria"', '"command":"sh","criteria"') });
    expect([refusal("--label", "pass"), project.read("labels.json")]).toEqual([
      expect.stringContaining("may not choose how the judge runs"),
      before,
    ]);
  });

  it("loses nothing to writers at the same time, and keeps them sorted", async () => {
    const project = labelledProject({}, ["validation", "validation"]);
    const ids = ["d", "b", "a", "c"];
    await Promise.all(
      ids.map((id) =>
        runProgram("node", [BIN, "eval", ...project.argsFor(0), "--id", id, "--label", "pass"], {
          cwd: project.root,
          env: project.env,
          timeoutMs: 60_000,
        }),
      ),
    );
    expect(project.labels().annotations).toMatchObject(ids.toSorted().map((id) => ({ id })));
  });
});

describe("a campaign of graders", () => {
  it("measures each rubric against the labels, and starts no agent", () => {
    const project = labelledProject(
      { variants: [rubricVariant("strict", STRICT), rubricVariant("mute", rubric("MUMBLE"))] },
      ["validation", "validation", "validation"],
    );
    project.labelAll();
    const run = project.launch();
    expect(run, run.stderr).toMatchObject({
      championCandidateId: "strict",
      budgetUsage: { metricCalls: 9, judgeCalls: 12, costUsd: 6 },
    });
    const grader = (metrics: object) => ({
      metrics: Object.fromEntries(Object.entries(metrics).map(([name, value]) => [`grader.${name}`, value])),
    });
    expect(run.evaluations).toMatchObject([
      grader({
        agreement: 1 / 3,
        macroFalsePositiveRate: 1,
        macroFalseNegativeRate: 0,
        scoreMae: 2 / 3,
        scoreAbsoluteError: 2,
        microPrecision: 1 / 3,
        microRecall: 1,
        microF1: 0.5,
        kappa: 0,
        labels: 9,
        passJudgments: 6,
        positiveLabels: 2,
        negativeLabels: 4,
      }),
      grader({ agreement: 1, caseAgreement: 1, assertionAgreement: 1, coverage: 1, kappa: 1 }),
      grader({ agreement: 0, coverage: 0, abstentionRate: 1, abstentions: 9, judgments: 0 }),
    ]);
    expect([
      project.attempts().length,
      project.cli("eval", "apply", "latest").exit,
      project.read("rubrics/r.json"),
    ]).toEqual([3, 0, STRICT]);
  });

  it("shows the optimizer the reasons for train disagreements only", () => {
    const project = labelledProject({ ...SEARCH, budget: { maxCandidates: 2 } }, [
      "train",
      "train",
      "validation",
      "validation",
      "test",
    ]);
    project.labelAll();
    expect(project.launch().championCandidateId).toBe("candidate-1");
    const prompt = project.prompts().find((one) => one.includes("You improve the rubrics")) ?? "";
    expect(prompt).toMatch(/more lenient[^]*tone: the label is fail, and the judge said pass[^]*It is curt \(train\)/);
    expect(prompt).not.toMatch(/It is fine|\((?:validation|test)\)/);
  });

  it("shows no improvement for an easy assertion that was only added", () => {
    const padded = rubric("It says something.", [{ type: "rubric", id: "easy", criteria: "It exists." }]);
    const evaluation = {
      kind: "grader",
      annotations: "../labels.json",
      allowedAssertionAdditions: { "r.json": ["easy"] },
    };
    const project = labelledProject({ evaluation, variants: [rubricVariant("pad", padded)] }, [
      "validation",
      "validation",
    ]);
    project.labelAll();
    project.write({
      "labels.json": project.read("labels.json").replaceAll('"tone":', '"easy": { "passed": true }, "tone":'),
    });
    expect(project.launch().selection?.tests).toMatchObject([{ difference: { value: 0 }, p: 1 }]);
  });

  it("holds its files and its candidates to the rules", () => {
    const project = labelledProject({}, ["validation", "validation"]);
    project.labelAll();
    const extra = { type: "rubric", id: "extra", criteria: "More." };
    const adding = {
      kind: "grader",
      annotations: "../labels.json",
      allowedAssertionAdditions: { "r.json": ["extra"] },
    };
    const faultWith = (campaign: object) => {
      project.define(campaign);
      return project.launch("--plan").stderr;
    };
    expect(faultWith({ variants: [rubricVariant("v", LOOSE.replace("tone", "other"))] })).toContain(
      'must keep the assertion "tone"',
    );
    expect(faultWith({ variants: [rubricVariant("v", rubric("A.", [extra]))] })).toContain("allowedAssertionAdditions");
    expect(faultWith({ evaluation: adding })).toContain('has no label for "extra"');
    project.write({
      "labels.json": project.read("labels.json").replaceAll('"tone":', '"extra": { "passed": true }, "tone":'),
    });
    expect(faultWith({ evaluation: adding, variants: [rubricVariant("v", rubric("A.", [extra]))] })).toBe("");
    project.write({ "rubrics/unlabelled.json": LOOSE });
    expect(faultWith({ evaluation: adding })).toContain("exactly the annotated rubrics");
  });
});
