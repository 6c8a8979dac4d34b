// Each command is only put to the hook. None is run.
import fs from "node:fs";
import path from "node:path";
import { claudeCode } from "@checkrein/adapters-claude";
import { createScratch } from "@checkrein/testkit";
import { findStateHome, projectRecords } from "@checkrein/workspace";
import { expect, it, onTestFinished } from "vitest";
import { guards, listSnapshots, runHook } from "../src/index.js";

const DAY_MS = 24 * 60 * 60_000;

function setUp() {
  const project = createScratch({ git: "none" });
  onTestFinished(() => {
    project.remove();
  });
  const records = projectRecords(findStateHome(project.env), project.root);
  const store = path.join(records.folder, "undo");
  const start = Date.now();
  let calls = 0;
  const discard = async (outcome: "ran" | "refused") => {
    const id = `call-${++calls}`;
    project.write({ "work/notes.md": id });
    const call = { session_id: "s", cwd: project.root, tool_name: "Bash", tool_use_id: id };
    for (const name of outcome === "ran" ? ["PreToolUse", "PostToolUse"] : ["PreToolUse"]) {
      const payload = { ...call, hook_event_name: name, tool_input: { command: `rm -r work # ${id}` } };
      await runHook(claudeCode, payload, { features: [guards], env: project.env, now: start + calls });
    }
  };
  return {
    project,
    store,
    discard,
    snapshotsAfter: (days: number) => listSnapshots(records, start + days * DAY_MS),
  };
}

it("keeps a snapshot for 14 days, and then removes its bytes", async () => {
  const { discard, snapshotsAfter, store } = setUp();
  await discard("ran");
  expect(snapshotsAfter(13.9)).toHaveLength(1);
  expect(snapshotsAfter(14.1)).toEqual([]);
  expect(fs.readdirSync(store)).toEqual([]);
});

it("keeps 50 snapshots, and drops those of refused calls first", async () => {
  const { discard, snapshotsAfter } = setUp();
  await discard("ran");
  for (let count = 0; count < 51; count++) await discard("refused");
  const commands = snapshotsAfter(1).map(({ command }) => command.replace(/.*# /, ""));
  expect(commands).toHaveLength(50);
  expect([commands[0], ...commands.slice(-2)]).toEqual(["call-52", "call-4", "call-1"]);
});

it("keeps 1 GB of snapshots, the newest first", async () => {
  const { discard, snapshotsAfter, store } = setUp();
  for (let count = 0; count < 6; count++) await discard("ran");
  const ids = snapshotsAfter(1).map(({ id }) => id);
  // The records claim the size, so that the test need not write a gigabyte.
  for (const record of ids.map((id) => path.join(store, `${id}.json`))) {
    fs.writeFileSync(record, fs.readFileSync(record, "utf8").replace(/"bytes":\d+/, '"bytes":200000000'));
  }
  expect(snapshotsAfter(1).map(({ id }) => id)).toEqual(ids.slice(0, 5));
});

it("saves 200 MB at a time, smallest first, and says what it left out", async () => {
  const { project, discard, snapshotsAfter } = setUp();
  for (const megabytes of [45, 46, 47, 48, 49, 51]) {
    project.write({ [`work/${megabytes}.bin`]: "" });
    fs.truncateSync(path.join(project.root, `work/${megabytes}.bin`), megabytes * 1e6);
  }
  await discard("ran");
  const [snapshot] = snapshotsAfter(1);
  expect(snapshot?.bytes).toBeLessThanOrEqual(200e6);
  expect(snapshot?.files[0]?.path).toMatch(/notes\.md$/);
  // On a slow machine, time may run out before room does.
  expect(snapshot?.leftOut.slice(-2).map(({ what }) => path.basename(what))).toEqual(["49.bin", "51.bin"]);
});
