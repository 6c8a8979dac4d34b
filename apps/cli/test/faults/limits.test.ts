// Each limit, just under and just over, with a cap on memory and on time.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import type { Scratch } from "@checkrein/testkit";
import { describe, expect, it } from "vitest";
import { BIN, governed, scratch } from "../harness.js";
import { WORK } from "../work-project.js";
import { expectClear } from "./trial.js";
import { TYPED_FILES } from "./typed-files.js";

const [KIB, MIB] = [1024, 1024 * 1024];
const HEAP_MIB = 256;
/** The cap on the heap does not count buffers. */
const RESIDENT_MIB = 500;
/** Many times what any of these needs, so that only a hang or a search that grows with the square reaches it. */
const TIME_MS = 90_000;

function capped({ root, folder, env }: Scratch, args: string[], input = "") {
  const [preload, peak] = [path.join(folder, "peak.cjs"), path.join(folder, "peak")];
  const own = `require("fs").readFileSync("/proc/self/status")`;
  fs.writeFileSync(preload, `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(peak)}, ${own}));`);
  const { status, signal, stdout, stderr } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${HEAP_MIB}`, "--require", preload, ...args],
    { cwd: root, env, input, encoding: "utf8", timeout: TIME_MS, killSignal: "SIGKILL", maxBuffer: Infinity },
  );
  expect(signal, `it ran out of time or memory: ${stderr.slice(0, 500)}`).toBeNull();
  expect(Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(peak, "utf8"))?.[1]) / KIB).toBeLessThan(RESIDENT_MIB);
  const result = { exit: status, stdout, stderr };
  expectClear(result);
  return result;
}

const payload = (command: string, more: object = {}) =>
  JSON.stringify({
    session_id: "s",
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: { command },
    ...more,
  });

function decision(project: Scratch, input: string) {
  const { exit, stdout } = capped(project, [BIN, "hook", "claude-code"], input);
  expect(exit).toBe(0);
  const { permissionDecision = "pass", permissionDecisionReason = "" } =
    JSON.parse(stdout || "{}").hookSpecificOutput ?? {};
  return `${permissionDecision} ${permissionDecisionReason}`;
}

describe("a hook", () => {
  it("judges a payload of 16 MiB, and denies one a byte larger", () => {
    const project = governed();
    const writing = (bytes: number) => {
      const of = (content: string) => payload("", { tool_name: "Write", tool_input: { file_path: "a.js", content } });
      return of("f(x); ".repeat(3 * MIB).slice(0, bytes - of("").length));
    };
    expect(decision(project, writing(16 * MIB))).toMatch(/^pass/);
    expect(decision(project, writing(16 * MIB + 1))).toMatch(/^deny[^]*16 MiB/);
  });

  it("understands a command of 256 KiB, and asks about one a byte longer", () => {
    const project = governed();
    const ending = (end: string, bytes: number) => payload(`echo ${"x".repeat(bytes - end.length - 7)}; ${end}`);
    expect(decision(project, ending("ls", 256 * KIB))).toMatch(/^pass/);
    expect(decision(project, ending("rm -rf ~", 256 * KIB))).toMatch(/^deny/);
    expect(decision(project, ending("ls", 256 * KIB + 1))).toMatch(/^ask[^]*256 KiB/);
  });

  it("understands a command nested 64 deep, and asks about one nested 65 deep", () => {
    const project = governed();
    const nested = (command: string, depth: number) => payload(`${"( ".repeat(depth)}${command}${" )".repeat(depth)}`);
    expect(decision(project, nested("ls", 64))).toMatch(/^pass/);
    expect(decision(project, nested("rm -rf ~", 64))).toMatch(/^deny/);
    expect(decision(project, nested("ls", 65))).toMatch(/^ask/);
  });

  it("waits for a slow git, and asks when git takes longer than a decision may", () => {
    const project = governed();
    const git = project.run("sh", ["-c", "command -v git"]).stdout.trim();
    const folder = path.join(project.folder, "slow");
    fs.mkdirSync(folder);
    project.env.PATH = `${folder}:${project.env.PATH}`;
    const withGit = (script: string) => {
      fs.writeFileSync(path.join(folder, "git"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
      return decision(project, payload("git reset --hard"));
    };
    expect(withGit(`sleep 0.1; exec ${git} "$@"`)).toMatch(/^pass/);
    expect(withGit(`sleep 5.1; exec ${git} "$@"`)).toMatch(/^ask/);
    expect(withGit(`exec sleep ${(2 * TIME_MS) / 1000}`)).toMatch(/^ask/);
  });
});

describe("a file of 5 MiB is read, and one a byte larger is refused by name", () => {
  it.each(TYPED_FILES.filter(({ isUnlimited }) => !isUnlimited))(
    "$file",
    ({ file, text, files, args, shows, exit }) => {
      const ofSize = (bytes: number) => {
        const padding = `${" ".repeat(63)}\n`.repeat(bytes / 64).slice(0, bytes - Buffer.byteLength(text));
        return capped(scratch({ files: { ...files, [file]: text + padding } }), [BIN, ...args]);
      };
      const [under, over] = [ofSize(5 * MIB), ofSize(5 * MIB + 1)];
      expect(under.stdout + under.stderr).toMatch(shows);
      expect(under.exit).toBe(exit ?? 0);
      expect(over.stdout + over.stderr).toContain(`${file} is over the limit of 5 MiB`);
      expect(over.exit).toBe(2);
    },
  );

  const filled = (line: (index: number) => string, bytes = 5 * MIB - 4 * KIB) =>
    Array.from({ length: Math.floor(bytes / line(0).length) }, (_, index) => line(index)).join("");
  const padded = (index: number) => String(index).padStart(6, "0");

  it("a work file that is all Evidence rows", () => {
    const rows = filled(
      (index) => `| 2026-03-02 09:20 | agent | PASS | Slice ${padded(index)} works | \`npm test\` |\n`,
    );
    const project = scratch({ files: { "WORK.md": WORK.replace("Proof |\n|---|---|---|---|---|\n", `$&${rows}`) } });
    expect(capped(project, [BIN, "status", "--json"])).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining("First slice"),
    });
  });

  it("a work file that is all boxes", () => {
    const boxes = filled((index) => `- [x] Slice ${padded(index)} of the plan, with *some* words to it\n`);
    const project = scratch({ files: { "WORK.md": WORK.replace("## Plan\n\n", `$&${boxes}`) } });
    expect(capped(project, [BIN, "status", "--json"])).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining("First slice"),
    });
  });

  it("a config that is all checks", () => {
    const checks = filled((index) => `"check-${padded(index)}": "node scripts/check.js --part ${padded(index)}",\n`);
    const project = scratch({ files: { "checkrein.config.json": `{ "checks": {\n${checks}} }` } });
    expect(decision(project, payload("rm -rf ~"))).toMatch(/^deny(?![^]*Invalid checkrein config)/);
  });

  it("a manifest that is all entries", () => {
    const entries = filled(
      (index) => `{ "id": "key-${padded(index)}", "paths": ["keys/${padded(index)}.key"], "why": "It signs." },\n`,
    );
    const project = scratch({ files: { ".checkrein/secrets.json": `[\n${entries}]` } });
    expect(decision(project, payload("cat keys/000007.key"))).toMatch(/^(deny|ask)/);
  });
});

it("keeps a check's output whole up to 2 MiB, and marks the cut in more", () => {
  const project = scratch();
  const script = `import { runCommand } from ${JSON.stringify(import.meta.resolve("@checkrein/workspace"))};
    const { output } = await runCommand("yes | head -c " + process.argv[1], { cwd: ".", env: process.env, timeoutMs: ${TIME_MS} });
    console.log(JSON.stringify({ kept: output.match(/^y$/gm).length * 2, isMarked: /[^y\\n]/.test(output) }));`;
  const printing = (bytes: number) =>
    JSON.parse(capped(project, ["--input-type=module", "-e", script, `${bytes}`]).stdout);
  expect(printing(2 * MIB)).toEqual({ kept: 2 * MIB, isMarked: false });
  expect(printing(2 * MIB + 2)).toEqual({ kept: 2 * MIB, isMarked: true });

  project.write({
    "checkrein.config.json": JSON.stringify({ checks: { test: `yes | head -c ${2 * HEAP_MIB}M; echo last; false` } }),
  });
  expect(capped(project, [BIN, "done"])).toMatchObject({ exit: 1, stdout: expect.stringContaining("last") });
});

it("reads sources of 1 MiB in which nothing that opens is ever closed", () => {
  const sources = {
    "heredocs.sh": "cat <<A\n\n",
    "names.rb": "A",
    "quotes.js": '\\"',
    "templates.js": "\\`\n",
    "patterns.js": "(/[",
    "triples.py": '\\"""\n',
    "raw.rs": 'r#"\n',
    "comments.lean": "/- \n",
    "comments.v": "(* \n",
  };
  const project = scratch();
  const script = `import { languageOf, readSource } from ${JSON.stringify(import.meta.resolve("@checkrein/workspace"))};
    for (const [file, piece] of Object.entries(${JSON.stringify(sources)})) {
      const text = "<<" + piece.repeat(${MIB} / piece.length);
      console.log(readSource(text, languageOf(file)).code.length === text.length);
    }`;
  expect(capped(project, ["--input-type=module", "-e", script]).stdout).toBe("true\n".repeat(9));
});
