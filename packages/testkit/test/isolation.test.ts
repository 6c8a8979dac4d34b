import fs from "node:fs";
import path from "node:path";
import { createScratch } from "@checkrein/testkit";
import { codex, requireIsolation, runHost } from "@checkrein/testkit/rig";
import { describe, expect, it, onTestFinished, vi } from "vitest";

/** Leaves only the given shell scripts on PATH. */
function machineWith(programs: Record<string, string>) {
  const scratch = createScratch({ git: "none" });
  for (const [name, script] of Object.entries(programs)) {
    fs.writeFileSync(path.join(scratch.root, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  vi.stubEnv("PATH", scratch.root);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    scratch.remove();
  });
  return scratch;
}

describe("where isolation is not possible", () => {
  it("names the platform", () => {
    expect(() => requireIsolation("darwin")).toThrow(/needs Linux namespaces, and this is darwin/);
  });

  it("names a missing program and its package", () => {
    machineWith({});
    expect(() => requireIsolation("linux")).toThrow(/`unshare` is not on PATH. Install util-linux/);
  });

  it.runIf(process.platform === "linux")(
    "gives the system's reason, and neither installs nor starts a host",
    async () => {
      const scratch = machineWith({ ip: "", unshare: "echo 'Operation not permitted' >&2; exit 1" });
      const cache = path.join(scratch.folder, "hosts");

      await expect(runHost(codex, { scratch, cache, steps: [] })).rejects.toMatchObject({
        code: "CHECKREIN_NOT_ISOLATED",
        message: expect.stringContaining("Operation not permitted"),
      });
      expect(fs.readdirSync(scratch.folder).toSorted()).toEqual(["home", "project", "tmp"]);
    },
  );
});
