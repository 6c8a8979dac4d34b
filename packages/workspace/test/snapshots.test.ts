import fs from "node:fs";
import path from "node:path";
import { createScratch, type ScratchOptions } from "@checkrein/testkit";
import { expect, it, onTestFinished } from "vitest";
import { Snapshots, requireRepository } from "../src/index.js";

function setUp(options: ScratchOptions = {}) {
  const project = createScratch({ files: { "a.js": "1\n", "b.js": "2\n", ".gitignore": "*.log\n" }, ...options });
  onTestFinished(() => {
    project.remove();
  });
  const open = (root: string) =>
    new Snapshots(requireRepository(root), {
      store: path.join(project.folder, "store"),
      env: project.env,
      isDisposable: (file) => file.includes("node_modules/"),
    });
  const snapshots = open(project.root);
  const changesBy = async (work: () => void) => {
    const before = await snapshots.take();
    work();
    return (await snapshots.diff(before, await snapshots.take())).map((change) => `${change.kind} ${change.path}`);
  };
  return { project, snapshots, open, changesBy };
}

it("sees edits, new files and deletions under any name, but not what is ignored or disposable", async () => {
  const { project, changesBy } = setUp({ name: `it's a "pröject": 1` });
  const changes = await changesBy(() => {
    project.write({ "a.js": "3\n", 'dir/ü "x"\n*.js': "", "debug.log": "", "node_modules/x/i.js": "" });
    fs.rmSync(path.join(project.root, "b.js"));
    fs.symlinkSync("nowhere", path.join(project.root, "link"));
  });
  expect(changes).toEqual(["modified a.js", "deleted b.js", 'added dir/ü "x"\n*.js', "added link"]);
});

it("gives equal content one id, whether it is unstaged, staged or committed", async () => {
  const { project, snapshots } = setUp();
  project.write({ "a.js": "3\n", "c.js": "4\n" });
  const unstaged = await snapshots.take();
  project.git("add", "--all");
  expect(await snapshots.take()).toBe(unstaged);
  project.commit();
  expect(await snapshots.take()).toBe(unstaged);
  expect(unstaged).toBe(project.git("rev-parse", "HEAD^{tree}"));
});

it("leaves every file of the repository as it was", async () => {
  const { project, snapshots } = setUp();
  project.git("update-index", "--split-index");
  project.write({ "a.js": "3\n", "c.js": "4\n" });
  const gitDir = path.join(project.root, ".git");
  const contents = () =>
    fs.readdirSync(gitDir, { recursive: true, withFileTypes: true }).map((entry) => {
      const file = path.join(entry.parentPath, entry.name);
      return [file, entry.isFile() && fs.readFileSync(file, "hex")];
    });
  const before = contents();
  await snapshots.take();
  expect(contents()).toEqual(before);
});

it.each(["--assume-unchanged", "--skip-worktree"])("sees through %s", async (flag) => {
  const { project, changesBy } = setUp();
  project.git("update-index", flag, "a.js");
  expect(
    await changesBy(() => {
      project.write({ "a.js": "333\n" });
    }),
  ).toEqual(["modified a.js"]);
});

it("does not take a sparse checkout for a deletion", async () => {
  const { project, changesBy } = setUp({ files: { "in/a.js": "1", "out/b.js": "2" } });
  const changes = await changesBy(() => {
    project.git("sparse-checkout", "set", "--sparse-index", "in");
    project.write({ "in/a.js": "22" });
  });
  expect(changes).toEqual(["modified in/a.js"]);
});

it("follows a file that becomes a folder, and back", async () => {
  const { project, changesBy } = setUp({ files: { x: "1", "y/z": "2" } });
  const changes = await changesBy(() => {
    for (const name of ["x", "y"]) fs.rmSync(path.join(project.root, name), { recursive: true });
    project.write({ "x/z": "1", y: "2" });
  });
  expect(changes.sort()).toEqual(["added x/z", "added y", "deleted x", "deleted y/z"]);
});

it("works before the first commit", async () => {
  const { project, snapshots, changesBy } = setUp({ git: "empty", files: {} });
  expect(await snapshots.resolve("HEAD")).toBeUndefined();
  expect(
    await changesBy(() => {
      project.write({ "a.js": "" });
    }),
  ).toEqual(["added a.js"]);
});

it("works during a merge conflict", async () => {
  const { project, snapshots } = setUp();
  project.git("checkout", "-b", "other");
  project.write({ "a.js": "other\n" });
  project.commit();
  project.git("checkout", "main");
  project.write({ "a.js": "main\n" });
  project.commit();
  expect(project.run("git", ["merge", "other"]).exit).toBe(1);
  expect(await snapshots.git(["show", `${await snapshots.take()}:a.js`])).toBe(project.read("a.js"));
});

it("records a large untracked file without its bytes, and still sees it change", async () => {
  const { project, snapshots, changesBy } = setUp();
  project.write({ "dump.bin": "x".repeat(5_000_001) });
  expect(await snapshots.git(["show", `${await snapshots.take()}:dump.bin`])).toMatch(/^large file: 5000001 bytes/);
  expect(
    await changesBy(() => {
      project.write({ "dump.bin": "x".repeat(5_000_002) });
    }),
  ).toEqual(["modified dump.bin"]);
});

it("sees each change inside a submodule", async () => {
  const { project, changesBy } = setUp();
  project.git("clone", project.root, "../library");
  project.git("-c", "protocol.file.allow=always", "submodule", "add", "../library", "lib");
  project.commit();
  expect(
    await changesBy(() => {
      project.write({ "lib/a.js": "33\n" });
    }),
  ).toEqual(["modified lib"]);
  expect(
    await changesBy(() => {
      project.write({ "lib/a.js": "444\n" });
    }),
  ).toEqual(["modified lib"]);
});

it("keeps linked worktrees apart, even one inside the project", async () => {
  const { project, open, changesBy } = setUp();
  const changes = await changesBy(() => {
    project.git("worktree", "add", "inner");
    project.write({ "inner/a.js": "33\n" });
  });
  expect(changes).toEqual([]);
  const inner = open(path.join(project.root, "inner"));
  expect(await inner.diff(await inner.treeOf("HEAD"), await inner.take())).toMatchObject([
    { kind: "modified", path: "a.js" },
  ]);
});

it("names a folder that is outside git", () => {
  expect(() => setUp({ git: "none" })).toThrow(/project is not in a git repository.*git init/);
});
