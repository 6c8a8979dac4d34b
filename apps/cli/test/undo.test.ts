// Each command is only put to the hook. The test itself then takes the scratch files away.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { SILENCE, governed } from "./harness.js";

function setUp(options?: Parameters<typeof governed>[0]) {
  const project = governed(options);
  const at = (file: string) => path.join(project.root, file);
  const agent = project.session().start();
  const remove = (...files: string[]) => {
    for (const file of files) fs.rmSync(at(file), { recursive: true });
  };
  return {
    ...project,
    at,
    agent,
    remove,
    ask: (command: string) => agent.attempt("Bash", { command }),
    allow: (command: string, lose: () => unknown) => agent.call("Bash", { command }, lose),
    snapshots: () => JSON.parse(project.cli("undo", "--list", "--json").stdout).snapshots,
    collectGarbage: () => {
      project.git("reflog", "expire", "--expire=now", "--all");
      project.git("gc", "--quiet", "--prune=now");
    },
  };
}

it("passes a discard that loses nothing, and saves nothing for it or for a blocked call", () => {
  const { ask, snapshots, cli, ...project } = setUp();
  expect(ask("git reset --hard")).toEqual(SILENCE);
  project.write({ "value.js": "mine" });
  expect(ask("git reset --hard; rm -rf ~").decision).toBe("deny");
  expect(snapshots()).toEqual([]);
  expect(cli("undo")).toMatchObject({ exit: 0, stdout: expect.stringContaining("Nothing to undo") });
  expect(cli("undo", "abc")).toMatchObject({ exit: 2, stderr: expect.stringContaining('no snapshot "abc"') });
});

it("names in one ask all that a yes would allow", () => {
  const { ask, ...project } = setUp();
  project.write({ "value.js": "mine", "new.js": "new" });
  const { reason } = ask("git reset --hard && git clean -f && terraform destroy");
  expect(reason).toMatch(/`value.js`[^]*`new.js`[^]*`terraform destroy` deletes/);
});

it("restores working and staged content after gc, only with --yes, and can be undone", () => {
  const { ask, allow, cli, collectGarbage, ...project } = setUp();
  project.write({ "value.js": "staged" });
  project.git("add", "value.js");
  project.write({ "value.js": "working" });
  expect(ask("git reset --hard")).toMatchObject({
    decision: "ask",
    reason: expect.stringMatching(/`value.js`[^]*snapshot was taken.*checkrein undo [0-9a-f]{8}/),
  });
  allow("git reset --hard", () => project.git("read-tree", "HEAD"));
  project.write({ "value.js": "later" });
  collectGarbage();

  expect(cli("undo")).toMatchObject({ exit: 2, stdout: expect.stringContaining("overwrite value.js") });
  expect(project.read("value.js")).toBe("later");
  expect(cli("undo", "--yes").exit).toBe(0);
  expect([project.read("value.js"), project.git("show", ":value.js")]).toEqual(["working", "staged"]);
  expect(cli("undo", "--yes").exit).toBe(0);
  expect([project.read("value.js"), project.git("show", ":value.js")]).toEqual(["later", "good"]);
});

it("keeps ignored files, modes, links and odd names, owner-only, even if the whole project goes", () => {
  const { ask, at, remove, cli, home, root, ...project } = setUp({ files: { ".gitignore": ".env\nnode_modules\n" } });
  const odd = "new/-a b\n'é*.sh";
  project.write({ ".env": "A=1", [odd]: "run", "node_modules/a/index.js": "1" });
  fs.chmodSync(at(odd), 0o750);
  fs.symlinkSync("../nowhere", at("new/link"));
  ask("git clean -fdx");
  remove(...fs.readdirSync(root));

  expect(cli("undo", "--yes").exit).toBe(0);
  expect(fs.readdirSync(root).sort()).toEqual([".env", "new"]);
  expect([project.read(".env"), project.read(odd), fs.readlinkSync(at("new/link"))]).toEqual([
    "A=1",
    "run",
    "../nowhere",
  ]);
  expect(fs.statSync(at(odd)).mode & 0o777).toBe(0o750);
  const state = path.join(home, ".local/state/checkrein/projects");
  const saved = fs.readdirSync(state, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("/undo"));
  expect(new Set(saved.map((name) => fs.statSync(path.join(state, name)).mode & 0o77))).toEqual(new Set([0]));
});

it("saves a .env in silence before a copy replaces it", () => {
  const { ask, cli, ...project } = setUp({ files: { ".gitignore": ".env\n", ".env.example": "A=" } });
  project.write({ ".env": "A=1" });
  expect(ask("cp .env.example .env")).toEqual(SILENCE);
  project.write({ ".env": "A=" });
  expect(cli("undo", "--yes").exit).toBe(0);
  expect(project.read(".env")).toBe("A=1");
});

it("saves the whole working tree when the files cannot be told", () => {
  const { allow, cli, ...project } = setUp();
  project.write({ "value.js": "mine", "new.js": "new" });
  allow("./generate && git reset --hard", () => {
    project.write({ "value.js": "good\n", "new.js": "" });
  });
  cli("undo", "--yes");
  expect([project.read("value.js"), project.read("new.js")]).toEqual(["mine", "new"]);
});

it("brings back a dropped stash and branch after gc, and never moves a branch", () => {
  const { allow, cli, collectGarbage, ...project } = setUp();
  project.git("switch", "-c", "idea");
  project.write({ "idea.js": "idea" });
  project.commit("An idea");
  const tip = project.git("rev-parse", "HEAD");
  project.git("switch", "main");
  project.write({ "value.js": "stashed" });
  project.git("stash", "push", "-m", "for later");
  allow("git stash drop; git branch -D idea", () => {
    for (const ref of ["refs/stash", "refs/heads/idea"]) project.git("update-ref", "-d", ref);
  });
  collectGarbage();
  expect(() => project.git("cat-file", "-e", tip)).toThrow();

  expect(cli("undo", "--yes").exit).toBe(0);
  expect([project.git("rev-parse", "idea"), project.git("show", "stash:value.js")]).toEqual([tip, "stashed"]);
  expect(project.git("stash", "list")).toContain("for later");

  project.git("update-ref", "refs/heads/idea", "main");
  expect(cli("undo", "--yes").exit).toBe(0);
  expect(project.git("rev-parse", "idea", `idea-restored-${tip.slice(0, 7)}`)).toBe(
    `${project.git("rev-parse", "main")}\n${tip}`,
  );
  project.git("fsck", "--strict");
});

it("does not let refused calls bury the useful snapshot", () => {
  const { ask, allow, remove, cli, snapshots, ...project } = setUp();
  project.write({ "notes.txt": "notes", "value.js": "draft" });
  allow("rm notes.txt", () => {
    remove("notes.txt");
  });
  ask("git reset --hard");
  ask("git checkout -- .");
  expect(snapshots()).toHaveLength(2);
  project.write({ "value.js": "second draft" });
  cli("undo", "--yes");
  expect([project.read("notes.txt"), project.read("value.js")]).toEqual(["notes", "second draft"]);
});

it("says what it left out, and masks the command", () => {
  const { ask, at, cli, ...project } = setUp();
  project.write({ "data/small.txt": "small", "data/huge.bin": "" });
  fs.truncateSync(at("data/huge.bin"), 60_000_000);
  expect(ask("API_TOKEN=hunter2 rm -r data").reason).toMatch(/could not be saved.*huge.bin \(it is over 50 MB\)/);
  expect(cli("undo", "--list").stdout).toMatch(
    /API_TOKEN=\*\*\* rm -r data\n.*data\/small.txt\n.*left out: data\/huge/,
  );
});

it("overwrites nothing that it cannot save, and nothing from a damaged snapshot", () => {
  const { allow, at, cli, snapshots, home, ...project } = setUp();
  project.write({ "a.txt": "a", "b.txt": "b" });
  allow("rm a.txt b.txt", () => {
    project.write({ "a.txt": "new a" });
    fs.truncateSync(at("b.txt"), 60_000_000);
  });
  const [{ id }] = snapshots();
  expect(cli("undo", "--yes")).toMatchObject({ exit: 2, stderr: expect.stringContaining("b.txt (it is over 50 MB)") });
  project.write({ "b.txt": "new b" });
  const copies = project
    .run("find", [home, "-path", `*/${id}/*`])
    .stdout.trim()
    .split("\n");
  fs.writeFileSync(copies[0] ?? "", "rot");
  expect(cli("undo", id, "--yes")).toMatchObject({ exit: 2, stderr: expect.stringContaining("damaged") });
  expect([project.read("a.txt"), project.read("b.txt")]).toEqual(["new a", "new b"]);
});

describe("a file that the session made", () => {
  it("goes in silence, and can be brought back", () => {
    const { agent, ask, remove, cli, ...project } = setUp();
    agent.write("one.txt", "1");
    agent.shell("echo 2 > two.txt").shell("echo 3 >> two.txt");
    expect(ask("rm one.txt two.txt")).toEqual(SILENCE);
    remove("one.txt", "two.txt");
    cli("undo", "--yes");
    expect([project.read("one.txt"), project.read("two.txt")]).toEqual(["1", "2\n3\n"]);
  });

  it("is never a guess", () => {
    const { agent, ask, at, session, ...project } = setUp();
    project.write({ "old.txt": "mine", "source.txt": "mine" });
    agent.shell("echo more >> old.txt").shell("mv source.txt moved.txt").writeUnseen({ "unseen.txt": "?" });
    agent.attempt("Write", { file_path: at("refused.txt"), content: "x" });
    agent.write("edited.txt", "agent's");
    agent.write("own.txt", "agent's");
    project.write({ "refused.txt": "mine", "edited.txt": "now mine" });
    for (const name of ["old", "moved", "unseen", "refused", "edited"]) {
      expect(ask(`rm ${name}.txt`).decision, name).toBe("ask");
    }
    expect(session().start().attempt("Bash", { command: "rm own.txt" }).decision).toBe("ask");
  });

  it("asks if no snapshot can be taken", () => {
    const { agent, ask, home } = setUp();
    agent.write("one.txt", "1");
    const projects = path.join(home, ".local/state/checkrein/projects");
    for (const name of fs.readdirSync(projects)) fs.writeFileSync(path.join(projects, name, "undo"), "");
    expect(ask("rm one.txt")).toMatchObject({ decision: "ask", reason: expect.stringContaining("No snapshot could") });
  });
});
