import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { installPinned } from "@checkrein/testkit";
import { expect, it } from "vitest";
import { scratch } from "../harness.js";

const CACHE = fileURLToPath(new URL("../../../../.cache/tools", import.meta.url));
const RECORD = ".checkrein/mutation-baseline.json";

const testOf = (...cases: [number, boolean][]) =>
  cases
    .map(
      ([amount, is]) => `require("node:assert").strictEqual(require("./pay.js").isOver(${amount}), ${String(is)});\n`,
    )
    .join("");

it("records Stryker's score, and refuses a lower one without a reason", () => {
  const project = scratch({
    files: {
      ".gitignore": "node_modules\n",
      "package.json": '{"name": "pay"}',
      "pay.js": "exports.isOver = (amount) => amount > 10;\n",
      "pay.test.js": testOf([11, true], [10, false]),
      "stryker.config.json": JSON.stringify({
        testRunner: "command",
        commandRunner: { command: "node pay.test.js" },
        mutate: ["pay.js"],
      }),
      ".checkrein/mutation.json": JSON.stringify({ version: 1, tool: "stryker", args: ["--concurrency", "1"] }),
    },
  });
  fs.symlinkSync(
    installPinned({ name: "@stryker-mutator/core", version: "9.6.1" }, CACHE),
    path.join(project.root, "node_modules"),
  );
  expect(project.cli("ratchet", "measure")).toMatchObject({ exit: 0 });
  expect(JSON.parse(project.read(RECORD))).toMatchObject({ toolVersion: "9.6.1", score: 1, killed: 5, survived: 0 });
  project.git("add", RECORD);

  project.write({ "pay.test.js": testOf([11, true], [9, false]) });
  project.git("commit", "--all", "--message", "Miss the boundary");
  const refused = project.cli("ratchet", "measure", "mutation");
  expect(refused).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining("New survivor: pay.js:1 EqualityOperator: amount >= 10"),
  });

  const advice = /checkrein (ratchet measure .*) "<why>"/.exec(refused.stdout)?.[1]?.split(" ") ?? [];
  expect(project.cli(...advice, "The boundary is about to be removed.")).toMatchObject({ exit: 0 });
  expect(project.cli("ratchet", "check", "mutation")).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("80.00% (4 of 5)"),
  });
  expect(project.cli("ratchet", "report", "mutation").stdout).toContain("pay.js:1");
});
