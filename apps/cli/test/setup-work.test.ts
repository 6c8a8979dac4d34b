// `checkrein init --work`, and the harness that it writes.
import fs from "node:fs";
import path from "node:path";
import { linkTools } from "@checkrein/testkit";
import { expect, it } from "vitest";
import { DONE, blocked, governed, scratch } from "./harness.js";

const NODE = {
  "package.json": JSON.stringify({ scripts: { lint: "node --check value.js", test: "node value.js" } }),
  "value.js": "",
};

function initialised(files: Record<string, string>) {
  const project = scratch({ files });
  const result = project.cli("init", "claude-code", "--work", "--goal", "Ship | it", "--yes");
  expect(result).toMatchObject({ exit: 0 });
  return {
    ...project,
    said: result.stdout,
    harness: (...args: string[]) => project.run("bash", ["scripts/harness.sh", ...args]),
  };
}

it("writes the work file, the prompt, a harness and settings for unattended work, once", () => {
  const project = initialised(NODE);
  expect(JSON.parse(project.read("checkrein.config.json"))).toEqual({
    version: 1,
    checks: { harness: { run: "bash scripts/harness.sh --full", changed: "bash scripts/harness.sh --changed {file}" } },
    waivers: "recorded",
    stop: { insist: true },
  });
  expect(JSON.parse(project.cli("status", "--json").stdout)).toMatchObject({
    problems: [],
    work: { goal: "Ship | it", mode: "loop" },
  });
  expect(project.read("WORK_PROMPT.md")).toContain("checkrein run");
  expect(project.cli("done").exit).toBe(0);
  expect(project.cli("init", "--work", "--yes").stdout).toMatch(/Already set up(?![^]*Warning)/);
  expect(project.cli("uninstall", "--yes").exit).toBe(0);
  expect(project.git("status", "--porcelain")).toBe("?? WORK.md\n?? WORK_PROMPT.md\n?? scripts/");
});

it("keeps the harness contract", () => {
  const project = initialised(NODE);
  const exits = () =>
    [[], ["--full"], ["--changed", "value.js"], ["--changed"], ["--fast"]].map((args) => project.harness(...args).exit);
  expect(exits()).toEqual([0, 0, 0, 64, 64]);
  project.write({ "value.js": "process.exit(3)" });
  expect(exits()).toEqual([3, 3, 0, 64, 64]);
});

it.each([
  [{ "Cargo.toml": "", "src/lib.rs": "#[kani::proof]" }, ["cargo fmt", "cargo clippy", "cargo kani", "cargo test"]],
  [{ "Cargo.toml": "" }, ["cargo fmt", "cargo clippy", "cargo test"]],
  [{ ...NODE, "pnpm-lock.yaml": "" }, ["pnpm run", "pnpm test"]],
  [{ "aiken.toml": "" }, ["aiken fmt", "aiken check", "aiken build"]],
  [{ "src/a b.dfy": "" }, ["dafny verify"]],
  [{ "lakefile.toml": "" }, ["lake build"]],
  [{ _CoqProject: "" }, ["coq_makefile -f", "make -f"]],
  [{ "spec/A b.tla": "", "spec/A b.cfg": "" }, ["apalache-mc check"]],
  [{ "infra/main.tf": "", "node_modules/x/a.dfy": "" }, ["terraform fmt"]],
])("runs the tools of %j, and is red if one fails or is missing", (files, calls) => {
  const project = initialised(files);
  const bin = (project.env.PATH = linkTools(path.join(project.folder, "bin"), ["xargs"]));
  const tools = [...new Set(calls.map((call) => path.join(bin, call.split(" ")[0] ?? "")))];
  const install = (exit: number) => {
    for (const tool of tools) {
      fs.rmSync(tool, { force: true });
      fs.writeFileSync(tool, `#!/bin/sh\necho "$(basename "$0") $1"; exit ${exit}`, { mode: 0o755 });
    }
  };
  install(0);
  expect(project.harness()).toMatchObject({ exit: 0, stdout: `${calls.join("\n")}\n` });
  install(1);
  expect(project.harness().exit).not.toBe(0);
  for (const tool of tools) fs.rmSync(tool);
  expect(project.harness().exit).toBe(127);
});

it("is red, and says so, where it finds no check", () => {
  const project = initialised({});
  expect(project.said).toContain("is red until you give it one");
  expect(project.harness()).toMatchObject({ exit: 1, stderr: expect.stringContaining("runs no check yet") });
});

it("overwrites nothing, and shows what a new file would add", () => {
  const own = { "LOOP.md": "# LOOP: Old\n", "WORK_PROMPT.md": "Ours.\n", "scripts/harness.sh": "npm test\n" };
  const project = initialised({ ...NODE, ...own });
  expect(Object.keys(own).map((file) => project.read(file))).toEqual(Object.values(own));
  expect(project.exists("WORK.md")).toBe(false);
  expect(project.said).toMatch(/harness.sh is kept as it is.*\n {2}\+ npm run lint\n(?! {2}\+)/);
});

it("adds to a config that is there, and runs none of its checks twice", () => {
  const config =
    '{\r\n  // Ours.\r\n  "checks": { "unit": "node value.js" },\r\n  "waivers": "approved",\r\n  "stop": {\r\n    "maxBlocks": 2\r\n  }\r\n}\r\n';
  const project = initialised({ ...NODE, "checkrein.config.json": config });
  expect(project.read("checkrein.config.json")).toBe(config.replace("2\r\n", '2,\r\n    "insist": true\r\n'));
  expect(project.exists("scripts")).toBe(false);
});

it.each([
  ["takes out its tests", "sed -i.log '/npm test/d' scripts/harness.sh"],
  ["makes it exit 0", "echo 'exit 0' > scripts/harness.sh"],
  ["deletes it", "rm scripts/harness.sh"],
])("an agent that %s is sent back", (_, command) => {
  const project = governed({ files: NODE, config: { checks: {} } });
  project.cli("init", "--work", "--yes");
  project.commit();
  const session = project.session().start();
  expect(session.shell("echo '// Fine.' > value.js").stop()).toMatchObject(DONE);
  expect(session.prompt().shell(command).stop()).toMatchObject(blocked(/harness/));
});
