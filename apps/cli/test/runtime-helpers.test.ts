// The small helpers of `checkrein/runtime`, and `checkrein/statusline`, as the built package exports them.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { findProjectRoot, loadConfig, withTimedLock } from "../src/exports/runtime.js";
import { scratch } from "./harness.js";

const CLI = fileURLToPath(new URL("..", import.meta.url));

function runModule(project: ReturnType<typeof scratch>, code: string, input?: string) {
  fs.mkdirSync(path.join(project.root, "node_modules"));
  fs.symlinkSync(CLI, path.join(project.root, "node_modules/checkrein"));
  project.write({ "main.mjs": code });
  return project.run("node", ["main.mjs"], { input, env: { NO_COLOR: "1" } });
}

it("finds the project by the nearest .git, and only then by a package.json", () => {
  const files = {
    "checkrein.config.json": '{ "prd": { "enabled": true } }',
    "app/package.json": "{}",
    "app/src/a.ts": "",
  };
  const [repository, plain] = [scratch({ files }), scratch({ files, git: "none" })];
  const root = findProjectRoot(path.join(repository.root, "app/src/a.ts"));
  expect(root).toBe(repository.root);
  expect(loadConfig(root).prd).toEqual({ enabled: true });
  expect(findProjectRoot(path.join(plain.root, "app/src"))).toBe(path.join(plain.root, "app"));
});

it("gives up on a lock that another process holds, and frees its own after a failure", async () => {
  const project = scratch();
  const lock = path.join(project.root, "locks/count");
  const rival = `import { withTimedLock } from "checkrein/runtime";
await withTimedLock("locks/count", () => console.log("ran"), { waitMs: 0 }).catch((error) => console.log(error.code));`;
  expect(await withTimedLock(lock, () => runModule(project, rival).stdout)).toBe("CHECKREIN_LOCKED\n");
  await expect(withTimedLock(lock, () => Promise.reject(new Error("Broke.")))).rejects.toThrow("Broke.");
  expect(project.run("node", ["main.mjs"]).stdout).toBe("ran\n");
});

it("runs the status line of the README", () => {
  const readme = fs.readFileSync(path.join(CLI, "../../packages/statusline/README.md"), "utf8");
  const [, code = "", input, output] = /```js\n(.*?)```.*?echo '(.*?)'.*?\n(.*?\n)```/s.exec(readme) ?? [];
  expect(runModule(scratch(), code, input)).toMatchObject({ exit: 0, stdout: output });
});
