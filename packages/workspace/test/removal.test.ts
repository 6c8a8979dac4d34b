import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { createScratch } from "@checkrein/testkit";
import { expect, it, onTestFinished } from "vitest";

/** Root ignores permission bits, so the child gives it up once the library is loaded. */
const SCRIPT = `import fs from "node:fs";
  const workspace = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
  if (process.getuid?.() === 0) process.setuid(65534);
  fs.mkdirSync("left/cache/module", { recursive: true });
  fs.writeFileSync("left/cache/module/a.go", "");
  fs.chmodSync("left/cache/module", 0o555);
  fs.chmodSync("left/cache", 0o000);
  await workspace[process.argv[1]]("left");`;

it.each(["removeFolder", "removeFolderNow"])("%s removes the read-only folders that an agent left", (name) => {
  const scratch = createScratch({ git: "none" });
  onTestFinished(() => {
    scratch.remove();
  });
  for (const folder of [scratch.folder, scratch.root]) fs.chmodSync(folder, 0o777);
  const options = { cwd: scratch.root, env: scratch.env, encoding: "utf8" } as const;
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", SCRIPT, name], options)).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(scratch.exists("left")).toBe(false);
});
