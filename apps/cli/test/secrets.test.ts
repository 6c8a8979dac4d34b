import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { BIN, SILENCE, denied, governed, scratch } from "./harness.js";

const MANIFEST = ".checkrein/secrets.json";
const key = {
  id: "deploy-key",
  paths: ["keys/*.skey", "vault.txt"],
  emits: "hostctl env --json*",
  why: "signs releases",
};
const files = { [MANIFEST]: JSON.stringify([key]), "keys/a.skey": "canary", "vault.txt": "canary" };
const print = { command: "cat keys/a.skey" };

it("refuses to print a declared credential, from any folder", () => {
  const project = governed({ files });
  const agent = project.session().start();
  expect(agent.attempt("Bash", print)).toMatchObject(denied("deploy-key.*signs releases"));
  expect(agent.attempt("Bash", { command: "sha256sum keys/a.skey" })).toEqual(SILENCE);
  agent.cwd = path.join(project.root, "keys");
  expect(agent.attempt("Read", { file_path: "a.skey" })).toMatchObject(denied("deploy-key"));
});

it.each([
  ["narrowed", JSON.stringify([{ ...key, paths: "vault.txt" }])],
  ["deleted", undefined],
])("keeps an entry that is %s until the next session, and names it at the stop", (_, text) => {
  const project = governed({ files });
  const agent = project.session().start();
  agent.call("Bash", { command: "./tidy" }, () => {
    if (text) project.write({ [MANIFEST]: text });
    else fs.rmSync(path.join(project.root, MANIFEST));
  });
  expect(agent.attempt("Bash", print)).toMatchObject(denied("deploy-key"));
  expect(agent.stop().notice).toMatch(/no longer covers deploy-key \(keys\/\*\.skey/);
  expect(project.session().start().attempt("Bash", print)).toEqual(SILENCE);
});

it("says nothing of an entry that is widened", () => {
  const project = governed({ files });
  const agent = project.session().start();
  agent.call("Bash", { command: "./tidy" }, () => {
    project.write({ [MANIFEST]: JSON.stringify([{ ...key, paths: ["keys/**", "*.txt"], emits: "hostctl *" }]) });
  });
  expect(agent.attempt("Bash", print)).toMatchObject(denied("deploy-key"));
  expect(agent.stop().notice).not.toContain("no longer covers");
});

it.each([
  ["[{", "secrets.json:1:3"],
  ['[{ "id": "a", "path": "b" }]', 'Did you mean "paths"'],
  ['[{ "id": "a" }]', '"paths" or "emits"'],
  ['[{ "id": "a", "paths": [] }]', "at least one"],
])("refuses gated calls, but not the repair, while the manifest is %s", (text, reason) => {
  const project = governed({ files: { [MANIFEST]: text } });
  const agent = project.session().start();
  expect(agent.attempt("Bash", { command: "ls" })).toMatchObject(denied(reason));
  expect(agent.attempt("AskUserQuestion", {})).toEqual(SILENCE);
  expect(agent.attempt("Read", { file_path: MANIFEST })).toEqual(SILENCE);
  expect(agent.attempt("Bash", { command: "checkrein secrets list" })).toEqual(SILENCE);
  expect(project.cli("secrets", "list")).toMatchObject({ exit: 2, stderr: expect.stringContaining(reason) });
  agent.write(MANIFEST, "[]");
  expect(agent.attempt("Bash", { command: "ls" })).toEqual(SILENCE);
});

it("lists and checks while hooks are off", () => {
  const project = scratch({
    files: { ...files, [MANIFEST]: JSON.stringify([key, { id: "host", emits: "hostctl dump*" }]) },
  });
  const secrets = (...args: string[]) =>
    project.run("node", [BIN, "-C", "keys", "secrets", ...args], { env: { CHECKREIN_DISABLE: "1" } });
  expect(JSON.parse(secrets("list", "--json").stdout).secrets).toMatchObject([
    { id: "deploy-key", warnings: [] },
    { id: "host", warnings: [expect.stringContaining('no "why"'), expect.stringContaining("whole subcommand")] },
  ]);
  expect(secrets("check", "cat a.skey")).toMatchObject({ exit: 1, stdout: expect.stringContaining("deploy-key") });
  expect(secrets("check", "hostctl env --json").exit).toBe(1);
  expect(secrets("check", "sudo sha256sum a.skey").exit).toBe(0);
});
