import { localPool } from "@checkrein/workspace";
import type { RemoteWorkers } from "@checkrein/contracts";
import { expect, it } from "vitest";
import { MUTATING, guarding, node } from "./answers.js";
import { campaignProject } from "./project.js";

it("sends no file that a worktree has borrowed, though the launch commit does not ignore it", async () => {
  const project = campaignProject([node("a", MUTATING), node("g", guarding("a"))]);
  project.write({ ".gitignore": ".env\nkeys/\n", ".env": "TOKEN=1", "keys/one": "1" });
  const sent: string[] = [];
  const remote: RemoteWorkers = {
    courier: {
      pack: (_, files = []) => Promise.resolve(String(sent.push(...files))),
      unpack: () => Promise.resolve([]),
    },
    send: () => Promise.reject(new Error("No worker is needed.")),
  };
  await expect(project.launch({}, { executor: { ...localPool(1), remote } })).rejects.toThrow("No worker is needed.");
  expect(sent.sort()).toEqual(["WORK.md", "checkrein.config.json", "code.js"]);
});
