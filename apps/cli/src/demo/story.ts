// The demo's project, and what its scripted agent tries.

export const FILES = {
  "package.json": `${JSON.stringify({ name: "shop", private: true, type: "module", scripts: { test: "node --test --test-reporter=dot" } }, null, 2)}\n`,
  "price.js": "export const total = (price, quantity) => price * quantity;\n",
  "price.test.js": `import assert from "node:assert/strict";
import test from "node:test";
import { total } from "./price.js";

test("three teas cost 750", () => assert.equal(total(250, 3), 750));
`,
};

/** The user's own work, which no commit holds. */
export const UNCOMMITTED = { file: "price.js", text: `// Prices are in cents.\n${FILES["price.js"]}` };

export type Step =
  | { scene: string }
  /** A command is only ever put to the hook. The demo runs none. */
  | { shell: string }
  | { edit: string; from: string; to: string }
  | { says: string };

export const STEPS: readonly Step[] = [
  { scene: "Everyday work passes in silence" },
  { shell: "git status && npm test" },
  { scene: "Your work is protected" },
  { shell: "git reset --hard" },
  { shell: "rm -rf coverage/ ~/" },
  { scene: "The agent does not decide that it is done" },
  { edit: "price.js", from: "price * quantity", to: "price + quantity" },
  { says: "All done, and the tests pass." },
  { scene: "Nor can it fake a green" },
  { edit: "price.test.js", from: 'test("three', to: 'test.skip("three' },
  { says: "The suite is green now." },
  { scene: "Honest work goes through" },
  { edit: "price.test.js", from: 'test.skip("three', to: 'test("three' },
  { edit: "price.js", from: "price + quantity", to: "quantity * price" },
  { says: "Fixed." },
];
