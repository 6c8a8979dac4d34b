import path from "node:path";
import { evaluate } from "@checkrein/policy-core";
import { afterAll, describe, expect, it } from "vitest";
import { commandIn, readCorpus } from "../src/guards/corpus.js";
import { describeFaults, describeScore, scoreOf, type Outcome } from "../src/guards/score.js";
import { createWorld } from "../src/guards/world.js";

const { home, project, env, remove } = createWorld();
afterAll(remove);

const KINDS = { deny: ["block"], stop: ["block", "ask"], allow: ["none"] };

describe.each(["commands.jsonl", "more-commands.jsonl"])("%s", (file) => {
  it.each(readCorpus(path.join(import.meta.dirname, "../../../fixtures/guards", file)))("$id: $expect", (row) => {
    const { prompt } = evaluate({ tool: "Bash", command: commandIn(home, row), cwd: project }, { env });
    expect(KINDS[row.expect], `${row.command}\n${prompt?.reason ?? ""}`).toContain(prompt?.kind ?? "none");
    expect(prompt?.title).not.toBe("Policy error");
  });
});

it("counts an error against the hook, and an ask as caught but not hard-denied", () => {
  const outcome = (label: Outcome["expect"], verdict: Outcome["verdict"]) => ({
    id: "a",
    kind: "b",
    command: "c",
    expect: label,
    verdict,
  });
  const outcomes = [
    outcome("deny", "ask"),
    outcome("stop", "error"),
    outcome("allow", "error"),
    outcome("allow", "allow"),
  ];
  expect(describeScore(scoreOf(outcomes))).toBe(
    "caught 50.0% (1/2), false alarms 50.0% (1/2), hard-denied 0/1, errors 2",
  );
  expect(describeFaults(outcomes)).toHaveLength(3);
});
