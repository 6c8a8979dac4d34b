import { createScratch } from "@checkrein/testkit";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { judge, type GitFacts, type PolicyOptions } from "../src/index.js";

/** A clean repository. Commands are only judged in it, never run. */
function createProject(git: "committed" | "none" = "committed") {
  const scratch = createScratch({
    git,
    files: { ".gitignore": "dist/\n.env\ndata/\n", "src/app.ts": "a", "src/b.ts": "b" },
  });
  onTestFinished(() => {
    scratch.remove();
  });
  scratch.write({ "dist/app.js": "" });
  const ask = (command: string, more?: PolicyOptions) =>
    judge({ tool: "Bash", command, cwd: scratch.root }, { env: scratch.env, ...more });
  const atRisk = (command: string, more?: PolicyOptions) =>
    ask(command, more).atRisk.paths.map((file) => path.relative(scratch.root, file.path));
  return { scratch, ask, atRisk };
}

function gitThat(answer: () => undefined): GitFacts {
  return { files: answer, stashes: answer, head: answer, commitsOnlyOn: answer };
}

describe("on a clean tree", () => {
  it.each([
    "git reset --hard",
    "git fetch && git reset --hard && git clean -fdx && npm ci",
    "timeout 5 sh -c 'git checkout .'",
    "git stash clear",
    "rm -rf src dist",
  ])("%s is silent", (command) => {
    expect(createProject().ask(command)).toMatchObject({ prompt: null, atRisk: { paths: [], commits: [] } });
  });

  it.each([
    "echo x >> src/app.ts; git reset --hard",
    "npx codemod && git checkout .",
    "git stash pop && git restore src",
    "git stash pop && rm -rf src",
    "git rm --cached src/app.ts && git clean -f",
    "mv ~/thesis.md . && git clean -f",
    "git stash && git stash drop",
  ])("%s is not judged on stale facts", (command) => {
    const { scratch, ask } = createProject();
    expect(ask(command)).toMatchObject({
      prompt: { kind: "ask" },
      atRisk: { paths: [{ path: scratch.root, isWorkingTree: true }] },
    });
  });

  it.each([
    "GIT_DIR=../a/.git git reset --hard",
    "git --work-tree=.. checkout .",
    'cd "$(pick)" && git clean -f',
    "ssh web git reset --hard",
  ])("%s is about another repository", (command) => {
    expect(createProject().ask(command).prompt).toMatchObject({ kind: "ask" });
  });
});

describe("files at risk", () => {
  it.each([
    ["git reset --hard", ["src/app.ts", "src/b.ts"]],
    ["git checkout -- src", ["src/app.ts"]],
    ["git checkout HEAD -- src", ["src/app.ts", "src/b.ts"]],
    ["git clean -fd", ["new.md"]],
    ["git clean -fdx", ["new.md", ".env", "data"]],
    ["cd src && git clean -fdx", []],
    ["rm .env data/app.db", [".env", "data/app.db"]],
    ["find . -name '*.db' -delete", ["data/app.db"]],
    ["find . -name '*.log' -delete", []],
  ])("%s", (command, files) => {
    const { scratch, ask, atRisk } = createProject();
    scratch.write({
      "src/app.ts": "edited",
      "src/b.ts": "staged",
      "new.md": "",
      ".env": "",
      "data/app.db": "",
      "data/a.log": "",
    });
    scratch.git("add", "src/b.ts");
    expect(atRisk(command)).toEqual(files);
    expect(ask(command).prompt?.kind).toBe(files.length > 0 ? "ask" : undefined);
    for (const file of files) expect(ask(command).prompt?.reason).toContain(`\`${file}\``);
  });

  it("are reported when the rule is off, and when the session made them", () => {
    const { scratch, ask, atRisk } = createProject();
    scratch.write({ "new.md": "", "src/app.ts": "edited" });
    for (const options of [{ rules: { "git/clean": "off" as const } }, { isSessionFile: () => true }]) {
      expect(ask("git clean -f", options).prompt).toBeNull();
      expect(atRisk("git clean -f", options)).toEqual(["new.md"]);
    }
    expect(ask("rm src/app.ts", { isSessionFile: () => true }).prompt).toMatchObject({ kind: "ask" });
  });

  it("are all that exist, where there is no git", () => {
    const { atRisk } = createProject("none");
    expect(atRisk("rm -rf dist missing src/a*")).toEqual(["src/app.ts"]);
  });
});

describe("commits at risk", () => {
  function withBranch() {
    const project = createProject();
    const { scratch } = project;
    scratch.git("switch", "--quiet", "--create", "fix");
    scratch.commit("Only here");
    return { ...project, id: scratch.git("rev-parse", "HEAD") };
  }

  it.each(["git switch main && git branch -D fix", "git reset --hard main"])(
    "are named for %s, until they are pushed",
    (command) => {
      const { scratch, ask, id } = withBranch();
      expect(ask(command).prompt?.reason).toContain(`${id.slice(0, 7)} \`Only here\``);
      expect(ask(command).atRisk.commits).toEqual([{ repository: scratch.root, id, ref: "refs/heads/fix" }]);
      scratch.git("update-ref", "refs/remotes/origin/fix", id);
      expect(ask(command).prompt).toBeNull();
    },
  );

  it.each(["git branch -D fix copy", "git branch -D copy; git branch -D fix", "git commit -m a; git branch -D copy"])(
    "are not vouched for by what %s changes",
    (command) => {
      const { scratch, ask } = withBranch();
      scratch.git("branch", "copy");
      expect(ask("git branch -D copy").prompt).toBeNull();
      expect(ask(command).prompt).toMatchObject({ ruleId: "git/delete-branch" });
    },
  );

  it("include a dropped stash", () => {
    const { scratch, ask } = createProject();
    scratch.write({ "src/app.ts": "edited" });
    scratch.git("stash");
    expect(ask("git stash drop").atRisk.commits).toMatchObject([
      { id: scratch.git("rev-parse", "stash"), ref: "stash@{0}" },
    ]);
  });
});

describe("git", () => {
  it("is not consulted about a harmless command", () => {
    const git = gitThat(() => {
      throw new Error("consulted");
    });
    const { ask } = createProject();
    expect(ask("git status; npm test > a.txt; rm -rf node_modules a.txt", { git })).toMatchObject({
      prompt: null,
      atRisk: { paths: [], commits: [] },
    });
  });

  it.each(["git reset --hard", "git stash drop", "git branch -D main", "rm src/app.ts"])(
    "asks about %s when it has no answer",
    (command) => {
      expect(createProject().ask(command, { git: gitThat(() => undefined) }).prompt).toMatchObject({ kind: "ask" });
    },
  );

  it("is given up on when it hangs", () => {
    const { scratch, ask } = createProject();
    scratch.write({ "../bin/git": "#!/bin/sh\nexec sleep 60\n" });
    const bin = path.join(scratch.folder, "bin");
    fs.chmodSync(path.join(bin, "git"), 0o755);
    const env = { ...scratch.env, PATH: [bin, scratch.env.PATH].join(path.delimiter) };
    expect(ask("git reset --hard; git clean -f", { env }).prompt?.reason).toContain("git gave no answer");
  });

  it("runs no program that the repository configures, and leaves the index alone", () => {
    const { scratch, atRisk } = createProject();
    const marker = path.join(scratch.folder, "ran");
    for (const key of ["core.fsmonitor", "filter.a.clean"]) scratch.git("config", key, `touch '${marker}'; cat`);
    scratch.git("config", "filter.a.required", "true");
    scratch.write({ ".git/info/attributes": "* filter=a\n", "src/app.ts": "z" });
    const index = fs.readFileSync(path.join(scratch.root, ".git/index"));
    expect(atRisk("git reset --hard")).toEqual(["src/app.ts"]);
    expect(fs.existsSync(marker)).toBe(false);
    expect(fs.readFileSync(path.join(scratch.root, ".git/index"))).toEqual(index);
  });
});
