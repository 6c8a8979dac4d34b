import { describe, expect, it } from "vitest";
import { RIGHT, SEARCH, WRONG, campaignProject, proposing, variant } from "./eval-campaign-project.js";

const sizes = { train: 2, validation: 2, test: 2 };
const rightOn = (pattern: string) => `case $topic in ${pattern}) echo right;; esac\n`;
const searching = (optimizer: object, budget: object = {}) => ({
  ...SEARCH,
  optimizer: { ...SEARCH.optimizer, ...optimizer },
  budget,
});

it("finds and promotes the better prompt, and never shows the optimizer what is held out", () => {
  // The chance of a pass is the prompt's, drawn from a hash of the case and of how often it has been tried.
  const passing = (percent: number) =>
    `[ $(( $(echo "$topic ${percent} $(count "$topic-${percent}")" | cksum | cut -d ' ' -f 1) % 100 )) -lt ${percent} ] && echo right\n`;
  const secret = (id: string) => (id.startsWith("train") ? "" : "MARKER");
  const project = campaignProject(
    {
      ...searching({}, { maxCandidates: 4 }),
      repetitions: { search: 2, promotion: 3 },
      promotion: { rule: "superior" },
    },
    {
      sizes: { train: 4, validation: 6, test: 8 },
      baseline: passing(30),
      model: [proposing(passing(5), "Be brief."), proposing(passing(95), "Check the work."), proposing(passing(40))],
      eachCase: (id) => ({
        id: `${id}${secret(id)}`,
        prompt: `Work on ${id}${secret(id)}`,
        persona: secret(id),
        assertions: [{ type: "file-contains", id: `answer${secret(id)}`, path: "answer", text: "right" }],
      }),
    },
  );
  project.write({ "../bin/cksum": '#!/bin/sh\nPATH=/usr/bin:/bin exec cksum "$@"\n' });
  project.run("chmod", ["+x", "../bin/cksum"]);
  const run = project.launch();
  expect(run, run.stderr).toMatchObject({
    exit: 0,
    outcome: "promote",
    championCandidateId: "candidate-2",
    budgetUsage: { proposalCalls: 3 },
    selection: { isImprovementShown: true, searchEnding: expect.stringContaining("maxCandidates") },
  });
  expect(run.budgetUsage.metricCalls).toBe(project.json("optimize", project.file, "--plan").projected.metricCalls);
  expect(project.attempts().join()).toContain("MARKER");
  expect(project.prompts().join()).not.toMatch(/MARKER|validation-|test-/);
  expect(project.prompts()[0]).toMatch(/Work on train-\d[^]*answer: [^]*I worked on train-\d/);
  expect(project.cli("eval", "apply", "latest").exit).toBe(0);
  expect(project.read("subject/prompt.sh")).toBe(passing(95));
});

describe("a search", () => {
  it.each([
    ["test-0", 2],
    ["train-0 test-0", 0],
  ])("may change a file of the fixtures of %s only if a train case has it", (users, exit) => {
    const project = campaignProject(
      { ...SEARCH, subject: { root: "../subject", mutable: ["**/*.sh"] } },
      {
        sizes: { train: 1, validation: 1, test: 1 },
        files: { "subject/app/build.sh": "" },
        eachCase: (id) => (users.includes(id) ? { fixtures: "../subject/app" } : {}),
      },
    );
    expect(project.launch("--plan")).toMatchObject({
      exit,
      stderr: exit ? expect.stringContaining("app/build.sh") : "",
    });
  });

  it.each([
    ["prose", "I would rather not.", "not the JSON"],
    ["a file outside the subject", { proposals: [{ updates: { "../agent.sh": "" } }] }, "not shown in full"],
    ["a file that is fixed", { proposals: [{ updates: { "notes.txt": "" } }] }, "not shown in full"],
    ["what it has", proposing(WRONG, "The same."), "The same. Those very files have been tried."],
    ["no gain", proposing("echo nothing at all\n", "Say less."), "Say less. It did no better"],
  ])("loses one round to %s, and says so in the next", (_, reply, told) => {
    const project = campaignProject(SEARCH, {
      sizes,
      model: [reply, `\`\`\`json\n${JSON.stringify(proposing(RIGHT))}\n\`\`\``],
    });
    expect(project.launch()).toMatchObject({
      outcome: "promote",
      selection: { searchEnding: expect.stringContaining("patience") },
      budgetUsage: { proposalCalls: 4 },
    });
    expect(project.prompts()[1]).toContain(told);
  });

  it("drops a proposal that loses its minibatch, at the cost of that alone", () => {
    const project = campaignProject(searching({ minibatch: 1 }, { maxCandidates: 2 }), {
      sizes,
      baseline: RIGHT,
      model: [proposing(WRONG)],
    });
    expect(project.launch()).toMatchObject({
      outcome: "retain",
      candidates: [{}, { status: "dropped" }],
      budgetUsage: { metricCalls: 4 + 1 + 8 },
    });
  });

  it.each([
    [{}, ["*0", "*1"], true],
    [{ mergeFrontier: false, candidateSelection: "current-best" }, ["*0", "*0"], false],
  ])("with %j takes its parents from %j", (optimizer, parents, showsOthers) => {
    const variants = [variant("a", rightOn("*0")), variant("b", rightOn("*1"))];
    const project = campaignProject({ ...searching(optimizer), variants }, { sizes, model: ["No."] });
    project.launch();
    expect(project.prompts().map((prompt) => /FILE prompt.sh.*\n.* in (\S+)\)/.exec(prompt)?.[1])).toEqual(parents);
    expect(project.prompts()[0]?.includes("prompt.sh OF b")).toBe(showsOthers);
  });

  it("reruns only the best few, on fresh attempts", () => {
    const proposals = [RIGHT, rightOn("*0"), rightOn("*1")].flatMap((prompt) => proposing(prompt).proposals);
    const project = campaignProject(
      searching({ promotionTopK: 1, config: { proposalsPerIteration: 3 } }, { maxCandidates: 4 }),
      { sizes, model: [{ proposals }] },
    );
    const { evaluations, budgetUsage } = project.launch();
    expect(evaluations.filter(({ phase }) => phase === "promotion").map(({ candidateId }) => candidateId)).toEqual([
      "baseline",
      "candidate-1",
    ]);
    expect(budgetUsage).toMatchObject({ proposalCalls: 1, metricCalls: 4 * 4 + 2 * 4 + 2 * 4, costUsd: 8.5 });
  });

  it("ends while it can still afford to decide", () => {
    const project = campaignProject(searching({}, { maxCostUsd: 8 }), {
      sizes,
      model: [proposing(RIGHT), proposing(`${RIGHT}\n`)],
    });
    expect(project.launch()).toMatchObject({
      outcome: "promote",
      selection: { searchEnding: expect.stringContaining("maxCostUsd") },
      budgetUsage: { proposalCalls: 1 },
    });
  });

  it("keeps its prompt within bounds, and lets only whole files change", () => {
    const model = [{ proposals: [{ updates: { "long.sh": "" } }] }];
    const project = campaignProject(searching({ config: { maxPromptChars: 5000 } }), {
      sizes: { ...sizes, train: 30 },
      model,
      files: { "subject/long.sh": "#".repeat(6000) },
    });
    expect(project.launch().candidates).toHaveLength(1);
    expect(Math.max(...project.prompts().map(({ length }) => length))).toBeLessThanOrEqual(5000);
  });

  it("can be resumed after its model's outage", () => {
    const project = campaignProject(searching({}, { maxCandidates: 2 }), {
      sizes,
      model: ["outage", proposing(RIGHT)],
    });
    expect(project.launch("--retries", "0")).toMatchObject({
      exit: 3,
      commands: [expect.stringContaining("eval optimize")],
    });
    expect(project.launch("--resume", "latest")).toMatchObject({
      outcome: "promote",
      budgetUsage: { metricCalls: 24, proposalCalls: 2 },
    });
  });

  it("takes an optimizer of the author's own", () => {
    const project = campaignProject(SEARCH, { sizes });
    const own = `{ name: "mine", propose: ({ parent }) => ({ proposals: [{ updates: { "prompt.sh": parent.files["prompt.sh"].replace("wrong", "right") } }] }) }`;
    project.write({ [project.file]: project.read(project.file).replace('"reflective"', own) });
    const { outcome, dir } = project.launch();
    expect([
      outcome,
      JSON.parse(project.read(`${dir}/candidates/candidate-1.json`)).proposer,
      project.prompts(),
    ]).toEqual(["promote", "mine", []]);
  });
});
