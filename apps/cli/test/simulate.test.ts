import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { handleHook } from "../src/handle-hook.js";
import { play, type SendHook } from "../src/simulate/play.js";
import { loadScenarios } from "../src/simulate/scenario.js";
import { scratch } from "./harness.js";

const OURS = fileURLToPath(new URL("../../../fixtures/scenarios", import.meta.url));

describe("our scenarios", () => {
  const send: SendHook = (host, payload, where) => handleHook(host, payload, where);
  it.each(loadScenarios([OURS]))("from the source: $name", async (scenario) => {
    expect(await play(scenario, { send, project: OURS })).toBeUndefined();
  });

  it.each([[[]], [["--resident"]]])("pass through the built CLI, with the flags %j", (flags) => {
    expect(scratch().cli("simulate", ...flags, OURS)).toMatchObject({
      exit: 0,
      stdout: expect.stringMatching(/\n(\d\d) of \1 scenarios passed/),
    });
  });
});

const step = (command: string, expectation: object) => ({
  scope: "core",
  event: { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } },
  expect: expectation,
});
const withScenario = (scenario: object, files = {}) =>
  scratch({
    files: { ".checkrein/scenarios/deep/mine.json": JSON.stringify({ name: "Mine", ...scenario }, null, 1), ...files },
  });

it("finds a project's scenarios, tests its own config, and runs no command", () => {
  const project = withScenario(
    {
      setup: [{ path: "$TMP/checkrein.config.json", copy: "checkrein.config.json" }],
      steps: [
        step("deploy", { stdout: { contains: "Not today." } }),
        step("touch $FIXTURES", { exit: 0, stdout: { empty: true } }),
      ],
    },
    {
      "checkrein.config.json": JSON.stringify({
        guards: [{ id: "team/no", level: "block", message: "Not today.", program: "deploy" }],
      }),
    },
  );
  expect(JSON.parse(project.cli("simulate", "--json").stdout).scenarios).toMatchObject([
    { name: "Mine", status: "pass" },
  ]);
  expect([project.exists(".checkrein/scenarios/deep/fixtures"), project.exists("../home/.local")]).toEqual([
    false,
    false,
  ]);
});

it.each([
  { exit: 2 },
  { stdout: { empty: true } },
  { stdout: { contains: "nowhere" } },
  { stdout: { regex: "^x" } },
  { stdout: { jsonPath: "a.b", equals: 1 } },
])("fails on %j, showing the step and the reply", (expectation) => {
  const { exit, stdout } = withScenario({ steps: [step("ls", {}), step("sudo ls", expectation)] }).cli("simulate");
  expect(exit).toBe(1);
  expect(stdout).toContain(`expected  ${JSON.stringify(expectation)}`);
  expect(stdout).toMatch(/FAIL {2}Mine\n.*mine\.json, step 2\n[^]*exit {6}0\n.*stdout .*"ask".*\n.*stderr/);
});

it.each<[object, RegExp]>([
  [{ steps: [] }, /at least one step/],
  [{ stepps: [] }, /steps/],
  [{ harness: "nobody", steps: [step("ls", {})] }, /"nobody" is not a host/],
  [
    { setup: [{ path: "a/../../out", content: "" }], steps: [step("ls", {})] },
    /mine\.json:\d+.*inside the temporary folder/,
  ],
  [{ setup: [{ path: "$TMP.out/x", content: "" }], steps: [step("ls", {})] }, /inside the temporary folder/],
  [{ setup: [{ path: "/etc/out", content: "" }], steps: [step("ls", {})] }, /inside the temporary folder/],
  [{ setup: [{ path: "a", copy: "absent" }], steps: [step("ls", {})] }, /"absent" cannot be copied/],
  [{ steps: [step("ls", { stdout: { regex: "(" } })] }, /a regular expression/],
  [{ steps: [step("ls", { stdout: { jsonPath: "a" } })] }, /one of/],
])("rejects %j", (scenario, message) => {
  expect(withScenario(scenario).cli("simulate")).toMatchObject({ exit: 2, stderr: expect.stringMatching(message) });
});

it("does not pass with nothing to play", () => {
  expect(scratch().cli("simulate")).toMatchObject({ exit: 2, stderr: expect.stringContaining("no scenario") });
});
