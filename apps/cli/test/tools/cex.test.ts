// The counterexample ledger from end to end, with the real fast-check under real runners.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { installPinned } from "@checkrein/testkit";
import { expect, it } from "vitest";
import { DONE, blocked, governed } from "../harness.js";

const CACHE = fileURLToPath(new URL("../../../../.cache/tools", import.meta.url));
const PACKAGES = [
  { name: "fast-check", version: "4.11.1" },
  { name: "vitest", version: "4.1.12" },
];

const BROKEN = "export const fee = (amount) => amount;\n";
const FIXED = "export const fee = (amount) => Math.min(amount, 179);\n";

it.each([
  ["vitest", "npx --no-install vitest run"],
  ["node:test", "node --test test/fee.test.js"],
  ["node:test", "node --test --test-reporter=spec test/fee.test.js"],
])("records, pins, proves and sweeps with %s: %s", (runner, command) => {
  const imports = `import assert from "node:assert";\nimport { describe, it } from "${runner}";\nimport { fee } from "../fee.js";\n`;
  const property = `${imports}import fc from "fast-check";
const { CHECKREIN_SEED = 1, CHECKREIN_MAX_SUCCESS = 100 } = process.env;
describe("fees", () => {
  it("are bounded", () => {
    const isBounded = (amount, memo) => { assert.ok(fee(amount, memo) < 180, "too big"); };
    fc.assert(fc.property(fc.nat(1000), fc.string(), isBounded), { seed: +CHECKREIN_SEED, numRuns: +CHECKREIN_MAX_SUCCESS });
  });
});
`;
  const project = governed({
    config: { checks: { test: command } },
    files: {
      ".gitignore": "node_modules\n",
      "package.json": '{ "type": "module" }',
      "fee.js": FIXED,
      "test/fee.test.js": property,
      ".checkrein/fuzz.json": JSON.stringify({ version: 1, tool: "fastcheck", command, seeds: 2 }),
    },
  });
  const modules = path.join(project.root, "node_modules");
  fs.mkdirSync(path.join(modules, ".bin"), { recursive: true });
  for (const pinned of PACKAGES)
    fs.symlinkSync(path.join(installPinned(pinned, CACHE), pinned.name), path.join(modules, pinned.name));
  fs.symlinkSync("../vitest/vitest.mjs", path.join(modules, ".bin/vitest"));
  const rows = () => JSON.parse(project.cli("cex", "list", "--json").stdout).counterexamples;

  const agent = project.session().start().writeUnseen({ "fee.js": BROKEN });
  project.commit("Uncap the fees");
  expect(agent.stop()).toMatchObject(blocked(/now records cex_/));
  expect(rows()).toMatchObject([{ dedupeKey: 'fastcheck|test/fee.test.js|fees > are bounded|[180,""]', seed: 1 }]);

  const [{ cexId: id }] = rows();
  const testName = `${id}: a fee of 180`;
  const pin = (check: string, from = imports) => {
    agent.writeUnseen({ "test/pin.test.js": `${from}it("${testName}", () => { assert.ok(${check}); });\n` });
    project.git("add", "test");
    return project.cli("cex", "pin", id, "--file", "test/pin.test.js", "--test-name", testName, "--prove");
  };
  const refused = (problem: RegExp) => ({ exit: 1, stdout: expect.stringMatching(problem) });
  expect(pin('fee(180, "") < 180')).toMatchObject(refused(/does not pass on today's code/));
  agent.writeUnseen({ "fee.js": `${FIXED}export const capped = fee;\n` });
  expect(pin('fee(180, "") > 0')).toMatchObject(refused(/passes on the code of/));
  expect(pin('capped(180, "") < 180', imports.replace("{ fee }", "{ capped }"))).toMatchObject(
    refused(/not in the test/),
  );
  expect(pin('fee(180, "") < 180')).toMatchObject({ exit: 0 });
  expect(rows()).toMatchObject([{ status: "fixed" }]);
  expect(agent.stop()).toMatchObject(DONE);
  project.commit("Cap the fees");

  expect(project.cli("cex", "sweep")).toMatchObject({
    exit: 0,
    stdout: expect.stringMatching(/seeds 1 to 2: 0 failed/),
  });
  project.write({ "fee.js": "export const fee = (amount) => (amount >= 900 ? amount : 0);\n" });
  expect(project.cli("cex", "sweep").exit).toBe(1);
  expect(JSON.parse(project.read(".checkrein/fuzz.json")).last).toMatchObject({
    from: 3,
    found: 1,
    failingSeeds: [3, 4],
  });
  expect(rows()).toMatchObject([{ status: "fixed" }, { input: '[900,""]', seed: 3, status: "open" }]);
});
