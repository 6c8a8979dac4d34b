// The table of faults backdates each lock. This one waits for a lock to go stale by itself.
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { BIN, scratch } from "../harness.js";

it("takes over a dead process's lock, even one from before the clock was set back", { timeout: 120_000 }, () => {
  const project = scratch();
  const [lock, tomorrow] = [
    path.join(project.root, ".checkrein/local/lessons.lock"),
    new Date(Date.now() + 86_400_000),
  ];
  fs.mkdirSync(lock, { recursive: true });
  fs.utimesSync(lock, tomorrow, tomorrow);
  expect(project.run("timeout", ["90", "node", BIN, "memory", "add", "Seed the clock."])).toMatchObject({ exit: 0 });
  expect(project.read(".checkrein/LESSON.md")).toContain("Seed the clock.");
});
