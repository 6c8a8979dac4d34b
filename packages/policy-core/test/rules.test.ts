import { describe, expect, it } from "vitest";
import { RULES, type Level } from "../src/index.js";
import { CASES } from "./cases/index.js";
import { createWorld } from "./world.js";

const { promptFor } = createWorld();

/** Deleting the project also deletes its protected files, and those rules are reported first. */
const OUTRANKED_BY: Record<string, string> = { "filesystem/delete-project": "protected/" };

it("has cases for every rule and no other", () => {
  expect(Object.keys(CASES).sort()).toEqual(RULES.map(({ id }) => id).sort());
});

describe.each(RULES)("$id", ({ id, level }) => {
  const { refused = [], allowed = [] } = CASES[id] ?? {};
  const outranking = RULES.filter((other) => other.id.startsWith(OUTRANKED_BY[id] ?? "none"));
  const rules = Object.fromEntries(outranking.map((other): [string, Level] => [other.id, "off"]));

  it.each(refused)("refuses %s", (command) => {
    expect(promptFor(command, { rules })).toMatchObject({ ruleId: id, kind: level });
  });

  it.each(allowed)("passes %s", (command) => {
    expect(promptFor(command)).toBeUndefined();
  });

  it("recommends only what is allowed", () => {
    const actions = promptFor(refused[0] ?? "", { rules })?.actions ?? [];
    const commands = [...actions.join(" ").matchAll(/`([^`]+)`/g)].map(([, command = ""]) => command);
    expect(actions).not.toEqual([]);
    expect(commands.filter((command) => promptFor(command))).toEqual([]);
  });
});
