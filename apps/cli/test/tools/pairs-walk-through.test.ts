// Plays the walk-through of docs/pairs.md on fixtures/pairs. It needs python3.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { BIN, scratch } from "../harness.js";

const CHECKOUT = fileURLToPath(new URL("../../../..", import.meta.url));

it("prints what the page says that it does", () => {
  const project = scratch({ git: "empty" });
  fs.cpSync(path.join(CHECKOUT, "fixtures/pairs"), project.root, { recursive: true });
  fs.symlinkSync(path.join(CHECKOUT, "node_modules"), path.join(project.folder, "node_modules"));
  project.commit();

  const page = fs.readFileSync(path.join(CHECKOUT, "docs/pairs.md"), "utf8");
  const steps = [...page.matchAll(/```console\n([^]*?)```/g)].flatMap(([, block = ""]) =>
    block.split(/^\$ /m).slice(1),
  );
  expect(steps.length).toBeGreaterThan(10);
  for (const [command = "", ...shown] of steps.map((step) => step.trimEnd().split("\n"))) {
    const { exit, stdout } = project.run("sh", ["-c", `checkrein() { node "${BIN}" "$@"; }; ${command}`]);
    // An ellipsis on the page stands for any text.
    const pattern = shown
      .join("\n")
      .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
      .replaceAll("…", "[^]*");
    expect(stdout.trimEnd(), command).toMatch(new RegExp(`^${pattern}$`));
    expect(exit, command).toBe(Number(shown[0] === "pairs: RED"));
  }
});
