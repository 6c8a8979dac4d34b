import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, scratch } from "./harness.js";
import { KILLER } from "./killer.js";
import { ALL_DONE, ROUTER, SWITCH, TASK, assigned, done, json, part, reportOf, router } from "./prd-project.js";

function withPrd(files: Record<string, string> = {}, config: object = SWITCH) {
  const project = scratch({ files: { "checkrein.config.json": json(config), ...assigned(), ...files } });
  return {
    ...project,
    prd: (...args: string[]) => project.cli("prd", ...args),
    data: (file: string) => JSON.parse(project.read(file)),
    changes: () => project.git("status", "--porcelain"),
  };
}

const failure = (exit: number, message: string) => ({ exit, stderr: expect.stringContaining(message) });

describe("status", () => {
  it("shows progress and violations with the switch off, and writes nothing", () => {
    const task = json({ api: part("a", ["login", "logout"]), ui: part("b", ["form"], "validated") });
    const project = withPrd({ [TASK]: task, [reportOf("api")]: done("login") }, {});
    expect(project.prd("status")).toMatchObject({
      exit: 0,
      stdout: `auth: assigned, 2 agents, 1/3 sub-tasks done, 1 violation
  api: 1/2
  ui: 0/1
  violation: auth/ui/form: there is no report at prd/agents/ui-prd.json\n`,
    });
    expect(JSON.parse(project.prd("status", "--json").stdout)).toEqual({
      router: project.data(ROUTER),
      taskFiles: { auth: project.data(TASK) },
      reports: { api: project.data(reportOf("api")), ui: null },
    });
    expect(project.changes()).toBe("");
  });
});

describe("validate", () => {
  it("marks what is done, lists the gaps, and marks the router last", () => {
    const project = withPrd({
      [reportOf("api")]: json({ auth: { login: { status: "done" }, logout: { status: "validated" } } }),
      [reportOf("ui")]: "{",
    });
    const { exit, stdout } = project.prd("validate", "auth");
    expect(exit).toBe(1);
    expect(stdout.trimEnd().split("\n")).toEqual([
      'auth/api/logout: it is reported as "validated", not "done"',
      expect.stringMatching(/^auth\/ui\/form: prd\/agents\/ui-prd\.json is not valid JSON/),
      "auth/ui-2/menu: there is no report at prd/agents/ui-2-prd.json",
    ]);
    expect(project.data(TASK).api["sub-tasks"]).toEqual({
      login: { status: "validated" },
      logout: { status: "assigned" },
    });

    project.write(ALL_DONE);
    expect(project.prd("validate", "auth", "ui").exit).toBe(0);
    expect(project.data(TASK)["ui-2"]).toEqual(part("src/menu.tsx", ["menu"]));
    expect(project.read(ROUTER)).toBe(router());
    expect(JSON.parse(project.prd("validate", "auth", "--json").stdout)).toEqual({
      version: 1,
      gaps: [],
      isTaskValidated: true,
    });
    expect({ [ROUTER]: project.read(ROUTER), [TASK]: project.read(TASK) }).toEqual(assigned("validated"));
  });

  it.each([
    [{}, "auth: prd/auth-prd.json assigns nothing\n"],
    [{ api: { files: [], subtasks: { login: {} } } }, 'auth/api: it has no "sub-tasks"\n'],
    [{ api: part("a", ["constructor"]) }, "auth/api/constructor: the report has no status for it\n"],
  ])("does not take %j for finished work", (task, stdout) => {
    const project = withPrd({ ...ALL_DONE, [TASK]: json(task) });
    expect(project.prd("validate", "auth")).toMatchObject({ exit: 1, stdout });
    expect(project.changes()).toBe("");
  });
});

describe("compact", () => {
  it("needs a validated task, and is safe to repeat", () => {
    const project = withPrd(ALL_DONE);
    expect(project.prd("compact", "auth")).toMatchObject({
      exit: 1,
      stdout: expect.stringContaining("auth/api/login: "),
    });
    expect(project.changes()).toBe("");

    project.prd("validate", "auth");
    expect(project.prd("compact", "auth").exit).toBe(0);
    const compacted = project.read(TASK);
    expect(project.data(TASK).api).toEqual({
      status: "validated",
      files: ["src/api.ts"],
      "validated-at": expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+Z$/),
    });
    project.write({ [reportOf("api")]: "{}" });
    expect([project.prd("compact", "auth").exit, project.prd("validate", "auth").exit]).toEqual([0, 0]);
    expect(project.read(TASK)).toBe(compacted);
    expect(project.prd("status").stdout).toContain("auth: validated, 3 agents, compacted, 0 violations");
  });

  it("is not fooled by marks that no report bears out", () => {
    const project = withPrd(assigned("validated"));
    expect(project.prd("compact", "auth").exit).toBe(1);
    expect(project.changes()).toBe("");
  });
});

it("keeps unknown keys, long numbers, a BOM and line endings", () => {
  const asSaved = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n").replace('"LONG"', "12345678901234567890")}`;
  const routed = (status: string) =>
    asSaved(json({ $schema: "x", auth: { prd: "prd/auth-prd.json", status, ticket: "LONG" } }));
  const task = (status: string) =>
    asSaved(
      json({
        title: "Auth",
        meta: { by: "me" },
        api: { ticket: "LONG", files: [], "sub-tasks": { login: { status, why: "?" } } },
      }),
    );
  const project = withPrd({ ...ALL_DONE, [ROUTER]: routed("assigned"), [TASK]: task("assigned") });
  expect(project.prd("validate", "auth").exit).toBe(0);
  expect([project.read(ROUTER), project.read(TASK)]).toEqual([routed("validated"), task("validated")]);
  expect(project.prd("compact", "auth").exit).toBe(0);
  expect(project.read(TASK).replace(/(?<="validated-at": ").*(?=")/, "now")).toBe(
    asSaved(
      json({
        title: "Auth",
        meta: { by: "me" },
        api: { ticket: "LONG", files: [], status: "validated", "validated-at": "now" },
      }),
    ),
  );
});

it.each([
  ["validate", "assigned"],
  ["compact", "validated"],
])("leaves each file old or new when %s is killed at any step", (verb, status) => {
  const project = withPrd({ ...ALL_DONE, "../killer.cjs": KILLER });
  const state = () => [ROUTER, TASK].map((file) => project.read(file).replace(/\d{4}-.*Z/g, "now"));
  const run = (step: number) => {
    project.write(assigned(status));
    return project.run("node", ["--require", "../killer.cjs", BIN, "prd", verb, "auth"], {
      env: { KILL: String(step) },
    });
  };
  run(0);
  const [after, before] = [state(), Object.values(assigned(status))];
  let step = 1;
  for (; run(step).exit === null; step++) {
    expect([before, [before[0], after[1]], after]).toContainEqual(state());
    expect(project.prd(verb, "auth").exit).toBe(0);
    expect(state()).toEqual(after);
  }
  expect(step).toBeGreaterThan(2);
});

describe("bad input", () => {
  it.each([
    "../outside.json",
    "prd/../../outside.json",
    "/etc/outside.json",
    "prd/agents/api-prd.json",
    "prd/link.json",
  ])("refuses the task file %s", (prd) => {
    const outside = json({ api: part("a", ["login"]) });
    const project = withPrd({ ...ALL_DONE, "outside.json": outside, [ROUTER]: json({ auth: { prd } }) });
    fs.symlinkSync("../../outside.json", path.join(project.root, ".prd/prd/link.json"));
    expect(project.prd("validate", "auth").exit).toBe(2);
    expect(JSON.parse(project.prd("status", "--json").stdout).taskFiles).toEqual({ auth: null });
    expect(project.read("outside.json")).toBe(outside);
  });

  it.each([
    [{ [TASK]: json({ "../../../api": part("a", ["login"]) }), "api-prd.json": done("login") }, "cannot name an agent"],
    [{ [TASK]: json({ api: { "sub-tasks": ["login"] } }) }, 'the "sub-tasks" of "api" must be'],
    [{ [TASK]: '{ "api": { "sub-tasks": { "login": {}, "login": {} } } }' }, '"login" is set twice'],
    [{ [ROUTER]: "{ oops" }, "prd.json is not valid JSON"],
    [{ "checkrein.config.json": json({ prd: { folder: "../prd" } }) }, "a relative path inside the project"],
    [{ "checkrein.config.json": json({ prd: { folder: ".checkrein/prd" } }) }, "a folder that agents may write to"],
  ])("changes nothing for %j", (files, message) => {
    const project = withPrd({ ...ALL_DONE, ...files });
    expect(project.prd("validate", "auth")).toMatchObject(failure(2, message));
    expect(project.changes()).toBe("");
  });

  it("exits 1 with the switch off, and 2 for what is unknown", () => {
    const [on, off] = [withPrd({ [ROUTER]: json({ auth: {}, "../up": {} }) }), withPrd({}, {})];
    for (const verb of ["validate", "compact"]) {
      expect(off.prd(verb, "auth")).toMatchObject(failure(1, '"enabled": true'));
      expect(on.prd(verb, "billing")).toMatchObject(failure(2, "Use one of: auth"));
      expect(on.prd(verb).exit).toBe(2);
    }
    expect(on.prd("validate", "../up")).toMatchObject(failure(2, "cannot name a task"));
    expect(on.prd("validate", "auth", "db")).toMatchObject(failure(2, "Use one of: api, ui, ui-2"));
    expect(on.prd("status", "--id", "nobody").exit).toBe(2);
    expect(on.prd("status", "--root", "nowhere").exit).toBe(2);
  });

  it("needs exactly one router, or a host", () => {
    const project = scratch({
      files: { "app/.claude/apex/prd.json": json({ one: {} }), "app/.codex/apex/prd.json": json({ two: {} }) },
    });
    const status = (...args: string[]) => project.cli("prd", "status", ...args);
    expect(status()).toMatchObject(failure(2, "There is no router"));
    expect(status("--root", "app")).toMatchObject(failure(2, "--id"));
    expect(status("--root", "app", "--id", "codex")).toMatchObject({
      exit: 0,
      stdout: expect.stringMatching(/^two: /),
    });
    expect(status("--root", "app", "--id", "cursor")).toMatchObject(failure(1, "There is no router"));
  });
});
