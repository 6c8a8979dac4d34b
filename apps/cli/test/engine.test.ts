import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { ENDED, evalProject } from "./eval-project.js";
import { BIN } from "./harness.js";

const project = () => evalProject({ a: { prompt: "true", assertions: ENDED } });

it("says how to add the Temporal engine where it is not installed", () => {
  const { folder, run } = project();
  fs.cpSync(path.dirname(BIN), path.join(folder, "cli/dist"), { recursive: true });
  fs.writeFileSync(path.join(folder, "cli/package.json"), '{ "type": "module" }');
  for (const args of [["worker"], ["eval", "run", "--engine", "temporal"]]) {
    expect(run("node", [path.join(folder, "cli/dist/bin.cjs"), ...args])).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("npm install --save-dev @checkrein/engine-temporal"),
    });
  }
});

it.each([
  [["--engine", "temporal"], "Pass --store, or set CHECKREIN_STORE"],
  [["--engine", "temporal", "--store", "gs://runs"], "must be a folder or s3://<bucket>"],
  [["--engine", "temporal", "--store", "evals.config.ts"], "The store evals.config.ts cannot be used"],
  [["--store", "runs"], "--store goes with --engine temporal"],
])("refuses %j before it connects", (flags, message) => {
  expect(project().cli("eval", "run", ...flags)).toMatchObject({ exit: 2, stderr: expect.stringContaining(message) });
});
