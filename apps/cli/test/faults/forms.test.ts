// Files as editors and Windows save them. The answer is the same, or an error that names the file and the fix.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, scratch } from "../harness.js";
import { DECISION, WORK } from "../work-project.js";
import { expectClear } from "./trial.js";
import { LESSONS, TYPED_FILES } from "./typed-files.js";

const crlf = (text: string) => text.replaceAll("\n", "\r\n");
const utf16 = (text: string) => Buffer.from(`\ufeff${crlf(text)}`, "utf16le");
const indentedBy = (unit: string) => (text: string) =>
  text.replace(/^(?: {2})+/gm, (indent) => unit.repeat(indent.length / 2));

/** `fix` is what a refusal has to say. A form without one must be read. */
const FORMS: Record<string, { save: (text: string) => string | Buffer; fix?: RegExp }> = {
  "plain UTF-8": { save: (text) => text },
  "a BOM and CRLF": { save: (text) => `\ufeff${crlf(text)}` },
  "UTF-16, as PowerShell writes it": { save: utf16 },
  "UTF-16, big-endian": { save: (text) => utf16(text).swap16() },
  "Windows-1252": { save: (text) => Buffer.from(crlf(text), "latin1"), fix: /Save it as UTF-8.*line \d/ },
  "trailing blanks, and no final newline": { save: (text) => text.trimEnd().replaceAll("\n", " \t\n") },
  "tabs, and blank lines around it": { save: (text) => `\n${indentedBy("\t")(text)}\n\n`, fix: /YAML: Tabs/ },
  "non-breaking spaces": { save: indentedBy("\u00a0\u00a0"), fix: /non-breaking space/ },
};

function withFile(file: string, files: Record<string, string> = {}) {
  const project = scratch({ files: { ...files, [file]: "" } });
  const at = path.join(project.root, file);
  const save = (content: string | Buffer) => {
    project.git("reset", "--quiet", "--hard");
    project.git("clean", "--quiet", "-dx", "--force");
    fs.writeFileSync(at, content);
    project.commit();
  };
  return { ...project, save, bytes: () => fs.readFileSync(at) };
}

it.each(TYPED_FILES)("$args reads $file", (typed) => {
  const { file, text, files, args, shows, exit = 0, refusalExit = 2, syntaxExit = refusalExit, isProse } = typed;
  const project = withFile(file, files);
  for (const [form, { save, fix }] of Object.entries(FORMS)) {
    project.save(save(text));
    const result = project.cli(...args);
    const said = result.stdout + result.stderr;
    expectClear(result);
    if (fix?.test(said)) {
      expect.soft(said, form).toContain(path.basename(file));
      expect.soft(result.exit, form).toBe(form === "Windows-1252" ? refusalExit : syntaxExit);
    } else {
      expect.soft(isProse ? said.replaceAll("\ufffd", "é") : said, form).toMatch(shows);
      expect.soft(result.exit, `${form}: ${said}`).toBe(exit);
    }
  }
});

describe("a file that checkrein edits keeps its form and all its text, or is left alone", () => {
  const WAIVERS =
    '{\n  "version": 1,\n  "waivers": [\n    // Ask first.\n    { "id": "stub:a.js", "reason": "The café has closed for good." }\n  ]\n}\n';
  it.each([
    {
      file: "WORK.md",
      text: WORK.replace("First slice", "Open the café"),
      args: ["decide"],
      input: JSON.stringify(DECISION),
    },
    { file: ".checkrein/LESSON.md", text: LESSONS, args: ["memory", "add", "Seed the clock."] },
    {
      file: ".checkrein/waivers.json",
      text: WAIVERS,
      args: ["waive", "stub:b.js", "--reason", "It is gone for good."],
    },
    { file: ".claude/settings.json", text: '{\n  "model": "café"\n}\n', args: ["init", "claude-code", "--yes"] },
    {
      file: "checkrein.config.json",
      text: '{\n  // The café.\n  "checks": { "test": "true" }\n}\n',
      args: ["init", "claude-code", "--yes", "--work"],
    },
    {
      file: ".checkrein/fuzz.json",
      text: '{\n  // The café.\n  "tool": "aiken",\n  "command": "true {seed}",\n  "seeds": 1\n}\n',
      args: ["cex", "sweep"],
    },
  ])("$file", ({ file, text, args, input }) => {
    const project = withFile(file);
    for (const [form, { save }] of Object.entries(FORMS)) {
      project.save(save(text));
      const before = project.bytes();
      const result = project.run("node", [BIN, ...args], { input });
      const after = project.bytes();
      if (/UTF-16|1252|non-breaking/.test(form) && result.exit !== 0) {
        expect.soft(result.stderr, form).toMatch(/Save it as UTF-8|non-breaking space/);
        expect.soft(result.stderr, form).toContain(path.basename(file));
        expect.soft(after, form).toEqual(before);
        continue;
      }
      expect.soft(result.exit, `${form}: ${result.stderr}`).toBe(0);
      expect.soft(after.length, form).toBeGreaterThan(before.length);
      expect.soft(isWithin(before, after), `${form}: ${JSON.stringify(after.toString())}`).toBe(true);
      if (before.includes("\r\n")) expect.soft(after.toString(), form).not.toMatch(/(?<!\r)\n/);
    }
  });
});

/** Whether the edit only added bytes. */
function isWithin(before: Buffer, after: Buffer) {
  let found = 0;
  for (const byte of after) if (byte === before[found]) found++;
  return found === before.length;
}

it("leaves a list of acks alone that has a comment", () => {
  const acks = "// Ask first.\n[]\n";
  const pairs = JSON.stringify([{ id: "rate", source: "a.js", mirror: "b.js" }]);
  const project = scratch({
    files: { ".checkrein/pairs.json": pairs, ".checkrein/pair-acks.json": acks, "a.js": "", "b.js": "" },
  });
  project.write({ "a.js": "// Per cent.\n" });
  const why = "I read the other side from top to bottom, and only a comment changed here.";
  expect(project.cli("pairs", "ack", "rate", "--why", why)).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining("has a comment"),
  });
  expect(project.read(".checkrein/pair-acks.json")).toBe(acks);
});

it("sees a manifest weakened, though it was committed as UTF-16", () => {
  const sweeping = (seeds: number) => JSON.stringify({ tool: "aiken", command: "true {seed}", seeds });
  const project = withFile(".checkrein/fuzz.json");
  project.save(utf16(sweeping(9)));
  project.write({ ".checkrein/fuzz.json": sweeping(1) });
  expect(project.cli("cex", "check")).toMatchObject({ exit: 1, stdout: expect.stringContaining("seeds") });
});
