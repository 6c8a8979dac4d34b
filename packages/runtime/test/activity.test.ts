import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { oneShotSummary, readDecisions, readReceipts } from "../src/index.js";
import { MINUTE, session } from "./session.js";

const DAY = 24 * 60 * MINUTE;
const write = (filePath: string, content = "x") => ({ tool: "Write", filePath, content });

describe("the one-shot metric", () => {
  const files = {
    "checkrein.config.json": JSON.stringify({
      guards: [{ id: "team/no", level: "block", message: "No.", paths: "a.ts" }],
    }),
  };

  it("links a corrected retry to its denial, leaves out asks and reads, and keeps no text", async () => {
    const { attempt, ran, send, callOf, records, clock } = session({ files });
    await attempt(write("a.ts", "secret draft"));
    await ran({ tool: "Edit", filePath: "a.ts", content: "secret fix" });
    await ran("echo secret");
    await ran("echo secret");
    await ran(write("b.ts"));
    await ran("false", { hasFailed: true });
    await send({
      kind: "after-tool",
      call: { ...callOf({ tool: "Read", filePath: "a.ts" }), canWrite: false },
      hasFailed: false,
    });
    await attempt("sudo ls", "asked");
    await send({ kind: "after-tool", call: callOf("sudo ls", "asked"), hasFailed: false });

    expect(oneShotSummary(records, clock.now)).toEqual({
      firstTry: 3,
      corrected: 1,
      rate: 0.75,
      rules: { "team/no": { denials: 1, fixes: 1 } },
      failuresByTool: { Bash: 1 },
    });
    const folder = path.join(records.folder, "outcomes");
    expect(
      fs
        .readdirSync(folder)
        .map((name) => fs.readFileSync(path.join(folder, name), "utf8"))
        .join(),
    ).not.toMatch(/secret|a\.ts/);
  });

  it("weakness 14: rolls over seven days while calls go on, and survives the loss of its tally", async () => {
    const { ran, wait, records, clock } = session();
    const seen = [];
    for (let day = 0; day < 10; day++) {
      await ran("ls");
      wait(DAY + MINUTE);
      seen.push(oneShotSummary(records, clock.now).firstTry);
    }
    expect(seen).toEqual([1, 2, 3, 4, 5, 6, 6, 6, 6, 6]);
    fs.writeFileSync(path.join(records.folder, "outcomes/tally.json"), "{ damaged");
    expect(oneShotSummary(records, clock.now).firstTry).toBe(6);
    expect(fs.readdirSync(path.join(records.folder, "outcomes")).length).toBeLessThanOrEqual(9);
  });

  it(
    "loses and doubles nothing with 16 processes of 200 calls each, while others are killed",
    { timeout: 600_000 },
    async () => {
      const { project, records } = session();
      const start = (name: string, calls: number) =>
        spawn(process.execPath, [fileURLToPath(new URL("caller.mjs", import.meta.url)), name, String(calls)], {
          cwd: project.root,
          env: project.env,
          stdio: ["ignore", "pipe", "inherit"],
        });
      // Two processes share each name, so every call is also seen twice.
      const ended = Array.from({ length: 16 }, (_, n) => once(start(`pair${n % 8}`, 200), "exit"));
      const reported = await Promise.all(
        [5, 15, 25, 35].map(async (fatal) => {
          const victim = start(`victim${fatal}`, 1e6);
          let lines = 0;
          victim.stdout.on("data", (chunk: Buffer) => {
            lines += chunk.length;
            if (lines >= fatal) victim.kill("SIGKILL");
          });
          await once(victim, "close");
          // What a write that was cut short leaves behind. A tally is also taken while the others still write.
          const folder = path.join(records.folder, "outcomes");
          const day = fs.readdirSync(folder).find((name) => name.endsWith(".jsonl")) ?? "";
          fs.appendFileSync(path.join(folder, day), '\n{"version":1,"kind":"pa');
          oneShotSummary(records);
          return lines;
        }),
      );
      expect(await Promise.all(ended)).toEqual(Array(16).fill([0, null]));

      const { firstTry, rules, failuresByTool } = oneShotSummary(records);
      expect([firstTry, rules]).toEqual([8 * 150, { "protected/git": { denials: 8 * 50, fixes: 0 } }]);
      expect(readDecisions(records)).toHaveLength(8 * 50);
      // A killed process may have recorded one more call than it got to report.
      const extra = reported.map((lines, index) => (failuresByTool[`victim${5 + 10 * index}`] ?? 0) - lines);
      expect(extra.filter((amount) => amount !== 0 && amount !== 1)).toEqual([]);
    },
  );
});

describe("receipts", () => {
  it.each<[string, number | undefined, string, object | undefined]>([
    ["npm test", 0, "Tests  12 passed (12)", { kind: "test", status: "pass", exit: 0, passed: 12 }],
    ["cd app && pytest -q 2>&1", 1, "2 failed, 5 passed in 1s", { status: "fail", passed: 5, failed: 2 }],
    ["CI=1 npx vitest run > out.log && echo ok", 0, "", { status: "pass" }],
    ["node --test", 0, "# pass 3\n# fail 0", { status: "pass", passed: 3, failed: 0 }],
    ["cargo test", 101, "", { status: "fail", exit: 101 }],
    ["go test ./...", 0, "ok", { status: "pass" }],
    ["npx tsc --noEmit", 0, "", { kind: "typecheck", status: "pass" }],
    ["./verify --all", 0, "", { kind: "test", status: "pass" }],
    ["npm test", undefined, "5 passed", { status: "unknown" }],
    ["npm test || true", 0, "", { status: "unknown" }],
    ["true || npm test", 0, "", { status: "unknown" }],
    ["npm test; echo done", 0, "", { status: "unknown" }],
    ["npm test &", 0, "", { status: "unknown" }],
    ["! npm test", 0, "", { status: "unknown" }],
    ["npm test && false", 1, "", { status: "unknown" }],
    ["npm test | tail -3", 0, "1 failed", { status: "fail", failed: 1 }],
    ["echo jest", 0, "jest", undefined],
    ["git commit -m 'npm test'", 0, "", undefined],
    ["pytest --version", 0, "", undefined],
  ])("%s, with exit %s", async (command, exit, output, receipt) => {
    const { ran, ownRecords } = session({
      files: { "checkrein.config.json": '{ "checks": { "test": "./verify --all" } }' },
    });
    await ran(command, { exit, output, hasFailed: Boolean(exit) });
    expect(readReceipts(ownRecords)).toMatchObject(receipt ? [receipt] : []);
  });

  it("are overturned by a later failure", async () => {
    const { ran, ownRecords } = session();
    await ran("npm test", { exit: 0 });
    await ran("npm test", { exit: 1, hasFailed: true });
    expect(readReceipts(ownRecords)).toMatchObject([{ status: "fail" }]);
  });
});

describe("the teammate check", () => {
  const idle = { kind: "teammate-idle", teammate: "tests" };

  it("names the files that a teammate wrote and that are gone, to the human and then to the lead, once in 30 s", async () => {
    const { project, ran, send, wait, say } = session();
    project.write({ "there.ts": "" });
    for (const file of ["there.ts", "gone.ts", "old/removed.ts", "x.tmp"])
      await ran(write(file), { agentId: "tests@team" });
    await ran(write("others.ts"), { agentId: "docs@team" });
    await ran("rm -r old x.tmp");

    expect(await send(idle)).toEqual({ notice: expect.stringMatching(/tests is idle.*not on disk: gone\.ts\.$/) });
    expect(await ran("ls", { agentId: "docs@team" })).toEqual({});
    expect(await say("Go on.")).toEqual({ context: expect.stringContaining("gone.ts") });
    wait(29_000);
    expect(await send(idle)).toEqual({});
    wait(3000);
    expect(await send(idle)).toHaveProperty("notice");
  });

  it("is silent when all is there, or a write failed", async () => {
    const { ran, send } = session();
    await ran(write("never.ts"), { hasFailed: true });
    expect(await send(idle)).toEqual({});
  });
});
