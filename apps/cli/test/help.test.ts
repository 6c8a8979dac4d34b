import { hostsWithHooks } from "@checkrein/adapters-core";
import type { Command } from "commander";
import { describe, expect, it } from "vitest";
import { ADAPTERS } from "../src/adapters.js";
import { complete } from "../src/completion/complete.js";
import { createProgram } from "../src/program.js";
import { scratch } from "./harness.js";

const program = createProgram();

function verbsUnder(command: Command, words: string[] = []): { verb: Command; words: string[] }[] {
  return command.commands
    .filter((verb) => command.createHelp().visibleCommands(command).includes(verb))
    .flatMap((verb) => [{ verb, words: [...words, verb.name()] }, ...verbsUnder(verb, [...words, verb.name()])]);
}

describe("help", () => {
  it("names the hosts that have an adapter", () => {
    expect(hostsWithHooks().toSorted()).toEqual(ADAPTERS.map(({ id }) => id).toSorted());
  });

  it("is the same for a verb when the program is built only as far as that verb", () => {
    for (const verb of program.commands) {
      const early = createProgram(verb.name()).commands.find((other) => other.name() === verb.name());
      expect(early?.helpInformation()).toBe(verb.helpInformation());
    }
  });

  it("puts every verb under a task, the everyday ones first", () => {
    const { cli } = scratch({ git: "none" });
    const { exit, stdout } = cli("help");
    expect(exit).toBe(0);
    const firstOfEach = [...stdout.matchAll(/^([A-Z][\w ]*):\n {2}([a-z]+)/gm)].map(
      ([, task, verb]) => `${task}: ${verb}`,
    );
    expect(firstOfEach).toEqual([
      "Set up: init",
      "Done: done",
      "Guard: undo",
      "Look: status",
      "Remember: memory",
      "Keep strong: ratchet",
      "Campaigns: graph",
      "Evaluate: eval",
    ]);
    expect(cli("help", "graph").stdout.match(/^[A-Z][\w ]*:$/gm)).toEqual(["Options:", "Global Options:", "Commands:"]);
  });

  it.each([
    ["help graph run", "graph run"],
    ["-C . help eval skills install", "eval skills install"],
    ["eval help skills install", "eval skills install"],
    ["help graph run campaign.md", "graph run"],
    ["help graph nonsense", "graph"],
  ])("answers `%s` with the help of `%s`", (line, verb) => {
    const { cli } = scratch({ git: "none" });
    expect(cli(...line.split(" "))).toMatchObject({
      exit: 0,
      stdout: expect.stringMatching(`^Usage: checkrein ${verb} \\[options]`),
    });
  });

  it("says what each verb, argument and flag is for", () => {
    const silent = verbsUnder(program).flatMap(({ verb, words }) =>
      [
        { name: "", description: verb.description() },
        ...[...verb.registeredArguments, ...verb.options].map((one) => ({
          name: one.name(),
          description: one.description,
        })),
      ].flatMap(({ name, description }) => (description === "" ? `${words.join(" ")} ${name}` : [])),
    );
    expect(silent).toEqual([]);
  });
});

describe("completion", () => {
  const offered = async (...words: string[]) => (await complete(program, words)).map((line) => line.split("\t")[0]);

  it("offers every verb and every flag", async () => {
    for (const { verb, words } of verbsUnder(program)) {
      expect(await offered(...words.slice(0, -1), "")).toContain(verb.name());
      const flags = [...verb.options.map(({ long }) => long), "--help", "-C"];
      expect(await offered(...words, "-")).toEqual(expect.arrayContaining(flags));
    }
  });

  it.each([
    ["comp", ["completion"]],
    ["-C done gr", ["graph"]],
    ["graph t", []],
    ["init codex --yes c", ["claude-code", "codex", "copilot", "cursor", "cline"]],
    ["init ai", ["aider"]],
    ["hook ai", []],
    ["hook codex c", []],
    ["loop --agent ", ["claude-code", "codex", "gemini-cli"]],
    ["loop -- --a", []],
    ["eval skills install a", ["all"]],
    ["eval --lo", ["--loop"]],
    ["eval --junit ", [":files"]],
    ["eval report --format=h", ["--format=html"]],
    ["ratchet report --params a.json s", ["seams", "spec"]],
    ["ratchet measure ", ["mutation"]],
    ["graph new review ", [":files"]],
    ["graph run --resume --dr", ["--dry-run"]],
    ["waive --reason --", []],
    ["done -C ", [":folders"]],
    ["nonsense ", []],
  ])("completes %j", async (line, expected) => {
    expect(await offered(...line.split(" "))).toEqual(expected);
  });

  it("offers the project's checks", () => {
    const { cli } = scratch({ files: { "checkrein.config.json": '{ "checks": { "lint": "a\\nb", "test": "c" } }' } });
    expect(cli("complete", "--word=run", "--word=l").stdout).toBe("lint\ta\\nb\n");
  });
});
