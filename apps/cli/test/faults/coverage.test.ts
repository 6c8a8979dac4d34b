// A source module that writes files must be named by an operation, which is checked to write them, or be listed here.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { HOOKS } from "./operations/hooks.js";
import { LONG_WORK } from "./operations/long-work.js";
import { RECORDS } from "./operations/records.js";
import { SETUP } from "./operations/setup.js";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const WRITES = new RegExp(
  [
    /\bfs(p|\.promises)?\.(writeFile|appendFile|rename|rm|rmdir|unlink|copyFile|cp|symlink|link|truncate)(Sync)?\(/,
    /\bopenSync\([^)]*"[wa]/,
    /\b(createWriteStream|replace(Private|Unchanged)?File|appendLine|applyEdits|withLock)\(/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** No operation is aimed at these, since they write nothing that lasts or that is the user's. */
const THROWAWAY = [
  // In a temporary folder, or in the workspace and the record of one eval attempt.
  ...["cli/commands/demo", "cli/simulate/play", "cli/eval/governor", "cli/eval/unwiring", "done-gate/baseline"],
  ...["adapters-claude/driver/deferral", "adapters-core/driver/launch"],
  ...["evals/artifact-snapshot", "evals/answerers/channel", "evals/answerers/reply-pipe", "evals/grading/copy"],
  ...["evals/hosts/codex", "evals/hosts/host-plugin", "evals/hosts/isolation", "evals/model/ask"],
  ...["evals/project/fixtures", "evals/tree", "evals/run/collect", "evals/run/mask-files", "evals/verbs/verify"],
  ...["graph-runner/running/worktrees", "ratchets/axioms/audit", "ratchets/proof/languages/lean/audit"],
  ...["ratchets/proof/languages/coq/audit", "ratchets/proof/languages/coq/build"],
  ...[
    "workspace/scratch/ignored-files",
    "workspace/scratch/node-modules",
    "workspace/scratch/trees",
    "workspace/removal",
  ],
  // They remove records that have expired.
  ...["cli/plugin/launcher", "runtime/activity/metric", "workflow-rules/responses/feature", "workspace/state"],
  // A tone, the summary of one CI step, and the text of an example agent.
  ...["workflow-rules/surroundings/sounds", "cli/reports/github", "evals/verbs/scaffold"],
];

/** These need servers. Each test kills a worker, the server and the submitter. */
const TESTED_ELSEWHERE = {
  // This one needs none, but writes only once a fault has struck.
  "packages/runtime/test/unrecorded.test.ts": ["runtime/marks"],
  "apps/cli/test/tools/temporal-evals.test.ts": [
    ...["engine-temporal/courier", "engine-temporal/workbench", "evals/remote/shipment"],
    ...["engine-temporal/store/blobs", "engine-temporal/store/folder"],
  ],
  "apps/cli/test/tools/temporal-graph.test.ts": ["graph-runner/remote/checkout"],
};

function writingModules() {
  const packages = fs.readdirSync(path.join(ROOT, "packages")).filter((name) => name !== "testkit");
  return ["apps/cli", ...packages.map((name) => `packages/${name}`)].flatMap((folder) => {
    const source = path.join(ROOT, folder, "src");
    return fs
      .readdirSync(source, { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts") && WRITES.test(fs.readFileSync(path.join(source, file), "utf8")))
      .map((file) => `${path.basename(folder)}/${file.replace(/\.ts$/, "")}`);
  });
}

const covered = [...SETUP, ...RECORDS, ...HOOKS, ...LONG_WORK].flatMap(({ covers }) => Object.keys(covers));
const excused = [...THROWAWAY, ...Object.values(TESTED_ELSEWHERE).flat()];

it("has an operation for every module that writes", () => {
  expect(writingModules().filter((name) => ![...covered, ...excused].includes(name))).toEqual([]);
});

it("names only modules and tests that exist", () => {
  const fileOf = (name: string) =>
    `${name.replace(/^([\w-]+)/, name.startsWith("cli/") ? "apps/$1/src" : "packages/$1/src")}.ts`;
  const files = [...[...covered, ...excused].map(fileOf), ...Object.keys(TESTED_ELSEWHERE)];
  expect(files.filter((file) => !fs.existsSync(path.join(ROOT, file)))).toEqual([]);
});
