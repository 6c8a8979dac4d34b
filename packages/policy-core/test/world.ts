import { createScratch } from "@checkrein/testkit";
import fs from "node:fs";
import path from "node:path";
import { afterAll } from "vitest";
import { evaluate, type PolicyContext, type PolicyOptions } from "../src/index.js";

/** A governed project beside a home, both inside the temp folder. Commands are only ever judged in it, never run. */
export function createWorld() {
  const scratch = createScratch({
    files: {
      "checkrein.config.json": "{}",
      "package.json": "{}",
      ".checkrein/hook.cjs": "",
      ".checkrein/local/runs.json": "",
      ".claude/settings.json": "{}",
      "src/app.ts": "",
      "dist/app.js": "",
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
    "to-git": ".git",
    "to-config": "checkrein.config.json",
    dangling: ".codex/hooks.json",
  };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, path.join(root, name));
  afterAll(() => {
    scratch.remove();
  });

  const options = { projectRoot: root, home, env: { HOME: home, TMPDIR: scratch.env.TMPDIR } };
  const judge = (ctx: PolicyContext, more?: PolicyOptions) => evaluate({ cwd: root, ...ctx }, { ...options, ...more });
  return {
    scratch,
    options,
    judge,
    promptFor: (command: string, more?: PolicyOptions) => judge({ tool: "Bash", command }, more).prompt,
  };
}
