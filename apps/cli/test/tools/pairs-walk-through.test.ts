// Plays the walk-through of docs/pairs.md on fixtures/pairs. It needs python3.
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { CHECKOUT, readPages } from "../docs/pages.js";
import { play, stepsOfConsole } from "../docs/play.js";
import { scratch } from "../harness.js";

it("prints what the page says that it does", () => {
  const project = scratch({ git: "empty" });
  fs.cpSync(path.join(CHECKOUT, "fixtures/pairs"), project.root, { recursive: true });
  fs.symlinkSync(path.join(CHECKOUT, "node_modules"), path.join(project.folder, "node_modules"));
  project.commit();

  const steps = stepsOfConsole(readPages(["docs/pairs.md"]).flatMap(({ blocks }) => blocks));
  expect(steps.length).toBeGreaterThan(10);
  play(project, steps, ["python3"]);
});
