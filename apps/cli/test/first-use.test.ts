// What a newcomer reads in the first minutes.
import { expect, it } from "vitest";
import { governed, scratch } from "./harness.js";

it("says at init, and in doctor, that a check's program is missing", () => {
  const checks = {
    gone: "MODE=ci no-such-runner test",
    local: "./tools/no-such-script",
    found: "node --test",
    builtIn: "cd lib && true",
    ownPath: "PATH=./bin lint",
    computed: '"$RUNNER" test',
  };
  const project = scratch({ files: { "checkrein.config.json": JSON.stringify({ checks }) } });
  for (const { stdout } of [project.cli("init", "claude", "--yes"), project.cli("doctor", "--offline")]) {
    expect(stdout.match(/(?<=The check )"\w+" starts `.*?`/g)).toEqual([
      '"gone" starts `no-such-runner`',
      '"local" starts `./tools/no-such-script`',
    ]);
  }
});

it("names init's own files in one note of the first verdict", () => {
  const project = scratch({ files: { "package.json": JSON.stringify({ scripts: { test: "node -e 0" } }) } });
  project.cli("init", "claude", "--yes");
  project.write({ "package.json": JSON.stringify({ scripts: { test: "node -e 1" } }) });
  expect(project.cli("done").stdout.match(/^note: .*/gm)).toEqual([
    expect.stringMatching(/Each of these .* was added: .*hook\.cjs, .*settings\.json, checkrein\.config\.json$/),
    expect.stringMatching(/package\.json: .* was modified\.$/),
  ]);
});

it("keeps status short after a long failure, and says whose verdict it shows", () => {
  const project = governed();
  const agent = project.session().start();
  agent.write("value.js", "bad ".repeat(50));
  expect(agent.stop().decision).toBe("block");
  const { stdout } = project.cli("status");
  expect(stdout).toMatch(/^Gate +FAIL[^]*\d+ more lines\nChecks +test: node check\.cjs\nNext .*last stop/);
  expect(stdout.split("\n").length).toBeLessThan(15);
});

it("does not ask for another run of a campaign whose last one is complete", () => {
  const project = scratch({ files: { "checkrein.config.json": '{ "checks": { "test": "true" } }' } });
  project.cli("graph", "new");
  const nextAfter = (answer: string) => {
    project.cli("graph", "run", "--no-gate", "--command", `echo '${answer}'`);
    return JSON.parse(project.cli("status", "--json").stdout).next;
  };
  expect(nextAfter("{}")).toContain("--resume");
  expect(nextAfter('{ "findings": [] }')).toContain("The last run is complete");

  project.write({ "checkrein.config.json": '{ "checks": { "test": "false" } }' });
  project.cli("graph", "run", "--command", `echo '{ "findings": [] }'`);
  expect(JSON.parse(project.cli("status", "--json").stdout).next).toContain("the done gate is red");
  expect(project.cli("report").stdout).toContain("1 thing needs you");
});
