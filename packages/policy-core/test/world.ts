import { createScratch } from "@checkrein/testkit";
import fs from "node:fs";
import path from "node:path";
import { afterAll } from "vitest";
import { createGitFacts, evaluate, type PolicyContext, type PolicyOptions } from "../src/index.js";

const SECRETS = [{ id: "deploy-key", paths: ["keys/*.skey"], emits: ["hostctl env --json*"], why: "signs releases" }];

/** A governed project with uncommitted work, beside a home, both inside the temp folder. Commands are only ever judged in it, never run. */
export function createWorld() {
  const scratch = createScratch({
    files: {
      "checkrein.config.json": "{}",
      "package.json": JSON.stringify({
        scripts: { clean: "rm -rf dist", nuke: "rm -rf /usr", again: "npm run again" },
      }),
      "scripts/tasks.sh":
        '#!/bin/sh\ncd "$(dirname "$0")/.."\ncase "$1" in\nclean) rm -rf dist;;\nnuke) rm -rf /usr;;\nesac\n',
      ".checkrein/hook.cjs": "",
      ".checkrein/local/runs.json": "",
      ".claude/settings.json": "{}",
      ".gitignore": ".env\n*.log\n",
      "src/app.ts": "",
      "src/clean.ts": "",
      "dist/app.js": "",
      "keys/a.skey": "canary",
      "tools/guards.ts": "",
      "templates/plain/README.md": "",
      "templates/wired/.codex/hooks.json": "{}",
      "../home/Documents/taxes.md": "",
      "../home/.claude/plugins/a.json": "",
      "../home/.local/state/checkrein/approvals.json": "",
    },
  });
  const { root, home } = scratch;
  const links = {
    "to-home": home,
    "to-key": "keys/a.skey",
    "to-git": ".git",
    "to-config": "checkrein.config.json",
    dangling: ".codex/hooks.json",
  };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, path.join(root, name));
  scratch.commit("Add links");
  scratch.git("switch", "--quiet", "--create", "fix");
  scratch.git("commit", "--allow-empty", "--message", "Unmerged");
  scratch.git("switch", "--quiet", "main");
  scratch.git("branch", "merged");
  scratch.write({ "src/app.ts": "stashed" });
  scratch.git("stash");
  scratch.write({ "src/app.ts": "uncommitted", "notes/plan.md": "untracked", ".env": "CANARY=1", "debug.log": "" });
  afterAll(() => {
    scratch.remove();
  });

  const env = { HOME: home, TMPDIR: scratch.env.TMPDIR };
  const options = {
    projectRoot: root,
    home,
    env,
    git: createGitFacts({ env }),
    secrets: SECRETS,
    extensionFiles: ["tools/guards.ts", "tools/[names].ts"],
  };
  const judge = (ctx: PolicyContext, more?: PolicyOptions) => evaluate({ cwd: root, ...ctx }, { ...options, ...more });
  return {
    scratch,
    options,
    judge,
    promptFor: (command: string, more?: PolicyOptions) => judge({ tool: "Bash", command }, more).prompt,
  };
}
