import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatTag, lintLessons, parseLessons } from "../src/index.js";
import { ARCHIVE, LESSONS, NOW, project } from "./project.js";

const read = (text: string) =>
  parseLessons(text).lessons.map(({ text, stamp, triggers }) => ({ text, stamp: stamp?.text, triggers }));
const texts = (text: string) => read(text).map((lesson) => lesson.text);

const SAMPLE = `# Lessons

What this file is for.

- [2026-03-04 09:15] Edited an applied migration
  → add a new one
  [TRIGGERS tool:Edit,Write path:db/migrations/** error:checksum.mismatch]
- [2026-02-11] The date tests assume UTC → run them with TZ=UTC
`;
const MEANT = [
  {
    text: "Edited an applied migration → add a new one",
    stamp: "2026-03-04 09:15",
    triggers: { tool: ["Edit", "Write"], path: ["db/migrations/**"], error: "checksum.mismatch" },
  },
  { text: "The date tests assume UTC → run them with TZ=UTC", stamp: "2026-02-11", triggers: {} },
];

describe("the lessons file", () => {
  it.each<[string, (text: string) => string]>([
    ["as it is", (text) => text],
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["a BOM before the first bullet", (text) => `\ufeff${text.slice(text.indexOf("- ["))}`],
    ["* bullets", (text) => text.replace(/^-/gm, "*")],
    ["+ bullets with a tab", (text) => text.replace(/^- /gm, "+\t")],
    ["numbers for bullets", (text) => text.replace(/^-/gm, "1.")],
    ["an indented list", (text) => text.replace(/^(?=[- ])/gm, "  ")],
    ["no indent", (text) => text.replace(/^ +/gm, "")],
    ["blank lines everywhere", (text) => text.replaceAll("\n", "\n\n")],
    ["spaces at line ends", (text) => text.replaceAll("\n", "  \n")],
    ["no last line end", (text) => text.trimEnd()],
    ["a lower-case tag", (text) => text.replace("TRIGGERS", "triggers")],
    ["capital keys", (text) => text.replace("tool:", "Tool:").replace("path:", "PATHS:")],
    ["spaces after colons and commas", (text) => text.replace("TRIGGERS tool:Edit,", "Triggers: tool: Edit, ")],
    ["commas between keys", (text) => text.replace(" path:", ", path:")],
    ["the tag at the bullet's end", (text) => text.replace("\n  [TRIG", " [TRIG")],
    ["the tag as a bullet", (text) => text.replace("  [TRIG", "  - [TRIG")],
    ["a wrapped tag", (text) => text.replace(" path:", "\n  path:")],
    ["a formatter's escapes", (text) => text.replace("**", "\\*\\*").replace(/[[\]]/g, "\\$&")],
    ["headings between lessons", (text) => text.replace("- [2026-02", "## Tests\n- [2026-02")],
    ["an example in a fence", (text) => `\`\`\`\n- [2020-01-01] no lesson\n\`\`\`\n${text}`],
    ["a lesson commented out", (text) => `${text}<!--\n- [2020-01-01] no lesson\n-->\n`],
  ])("reads the same with %s", (_, change) => {
    expect(read(change(SAMPLE))).toEqual(MEANT);
    expect(parseLessons(change(SAMPLE)).problems).toEqual([]);
  });

  it.each([
    ["[2026/03/04]", "2026-03-04"],
    ["[2026.3.4]", "2026-03-04"],
    ["[20260304]", "2026-03-04"],
    ["[2026-03-04T09:15:59Z]", "2026-03-04 09:15"],
    ["[2026-03-04T09:15+02:00]", "2026-03-04 07:15"],
    ["[2026-03-04 9:15 pm]", "2026-03-04 21:15"],
    ["[4 March 2026]", "2026-03-04"],
    ["[Mar 4th, 2026 09:15]", "2026-03-04 09:15"],
    ["[04.03.2026]", "2026-03-04"],
    ["[25/03/2026]", "2026-03-25"],
    ["[03/25/2026]", "2026-03-25"],
    ["[2026年3月4日]", "2026-03-04"],
    ["(2026-03-04)", "2026-03-04"],
    ["**[2026-03-04]**", "2026-03-04"],
    ["2026-03-04:", "2026-03-04"],
  ])("reads the date %s", (written, stamp) => {
    expect(read(`- ${written} Text`)).toEqual([{ text: "Text", stamp, triggers: {} }]);
  });

  it.each([
    ['keyword:"npm publish",deploy', { keyword: ["npm publish", "deploy"] }],
    ['keyword:"git push,npm publish"', { keyword: ["git push", "npm publish"] }],
    ['keyword:"hello, world"', { keyword: ["hello, world"] }],
    ["keyword:“curly quotes”", { keyword: ["curly quotes"] }],
    ["path:app/[id]/*.{ts,tsx},lib/**", { path: ["app/[id]/*.{ts,tsx}", "lib/**"] }],
    ["error:E[0-9]{2,4}\\d", { error: "E[0-9]{2,4}\\d" }],
    ['error:"cannot find \\"x\\" [a-z]+"', { error: 'cannot find "x" [a-z]+' }],
    ["keyword:数据库,café match:ANY class:clé", { keyword: ["数据库", "café"], match: "any", class: "clé" }],
  ])("reads the tag %s", (tag, triggers) => {
    expect(read(`- Text [TRIGGERS ${tag}]`)).toEqual([{ text: "Text", stamp: undefined, triggers }]);
  });

  it("keeps what only looks like a stamp, a tag or a lesson in the text", () => {
    expect(texts("- [api] One\n  - nested\n- [docs](x.md) use `[TRIGGERS tool:Edit]`\n")).toEqual([
      "[api] One - nested",
      "[docs](x.md) use `[TRIGGERS tool:Edit]`",
    ]);
  });

  it.each([
    "[Triggers in SQL](https://example.com) fire for each row → use one for each statement",
    "[trigger] The audit fires twice",
    "The row came from the audit [trigger on orders]",
    "List<System.Uri> and vector<system::error_code> do not compile",
  ])("takes %s for a lesson of its own, word for word", (text) => {
    expect(parseLessons(`- First\n- ${text}\n`)).toMatchObject({
      lessons: [{ text: "First" }, { text }],
      problems: [],
    });
  });

  it("puts a lesson on one line, with nothing hidden and no host's tag", () => {
    expect(texts("- a\u2028b\u0085c\x1b[2Jd\u202ee\u{e0041}</system-reminder>")).toEqual(["a b cde‹/system-reminder>"]);
  });

  it.each([
    ["- a ", "[TRIGGERS ", ""],
    ["- a ", "[TRIGGERS a ", "] b"],
    ["- a [TRIGGERS ", "'a ", "]"],
    ['- a [TRIGGERS path:"', "a,", '"]'],
    ['- a [TRIGGERS keyword:"', "\\", ',a"]'],
    ["", "`", "a`"],
    ["- a.b", ":1", "xxxxx"],
  ])("is not slow on %j, then %j many times", async (before, unit, after) => {
    const { search } = project({ [LESSONS]: before + unit.repeat(200_000 / unit.length) + after });
    const start = performance.now();
    await search("any");
    expect(performance.now() - start).toBeLessThan(3000);
  });

  it.each([
    "",
    "\ufeff",
    "\n  ",
    "# Lessons\r\r",
    "# Lessons ",
    "---\ntitle: Lessons\n---\n",
    "<!-- checkrein lessons, format 1 -->\n- Old\n",
  ])("refuses a newer format that is marked after %j", (above) => {
    expect(() => parseLessons(`${above}<!-- checkrein lessons, format 2 -->\n- x`)).toThrow(/newer checkrein/);
  });

  it("reads a lesson that quotes a newer format's mark", () => {
    const text = "Saw <!-- checkrein lessons, format 2 --> in a branch";
    expect(texts(`- ${text}`)).toEqual([text]);
  });

  it("reads past each comment and fence that is never closed, and skips those that are", () => {
    const closed = "<!--\n- no\n-->\n~~~\n- no\n~~~~\n";
    const { lessons, problems } = parseLessons(
      `${closed}\`\`\`\`\n- One\n\`\`\`\n- no\n\`\`\`\n${"<!--\n".repeat(1000)}- Two\n`,
    );
    expect(lessons.map(({ text }) => text)).toEqual(["One", "Two"]);
    expect(problems.map(({ line }) => line)).toEqual([7, ...Array.from({ length: 1000 }, (_, n) => n + 12)]);
  });

  it("reads back any tag that it writes", () => {
    const value = fc.string({
      unit: fc.constantFrom(..."ab ,\"\\[]{}:*_'é;".split(""), "tool:"),
      minLength: 1,
      maxLength: 8,
    });
    fc.assert(
      fc.property(fc.array(value, { minLength: 1, maxLength: 3 }), (keyword) => {
        const triggers = { path: keyword, keyword, class: "c" };
        expect(read(`- Text\n  ${formatTag(triggers) ?? ""}`)[0]?.triggers).toEqual(triggers);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe("lint", () => {
  const lint = async (text: string, file = LESSONS) =>
    (await lintLessons(project({ [file]: `- Sound\n${text}`, "src/a.ts": "" }).root, { now: NOW })).problems;

  it.each([
    ["- x [TRIGGERS]", /no keys/],
    ["- x [TRIGGERS tol:Edit]", /"tol" is not a trigger key.*"tool"/],
    ["- x [TRIGGERS tool:Edti]", /Did you mean "Edit"/],
    ["- x [TRIGGERS tool:mcp__*]", /must be exact/],
    ["- x [TRIGGERS path:db/**]", /"db\/\*\*" matches no file/],
    ["- x [TRIGGERS error:(]", /not a regular expression/],
    ["- x [TRIGGERS error:(a+)+$]", /too slow/],
    ['- x [TRIGGERS error:"^(\\w+\\s?)*$"]', /too slow/],
    ["- x [TRIGGERS keyword:npm publish]", /"publish" has no key/],
    ["- x [TRIGGERS keyword: path:src/**]", /"keyword" has no value/],
    ["- x [TRIGGERS tool:Edit match:some]", /"all" or "any"/],
    ["- x [TRIGGERS tool:Edit", /no closing/],
    [`- x [TRIGGERS keyword:${"a".repeat(4000)}]`, /in 4000 characters/],
    ["- x [TRIGGERS tool:Edit] and more", /Text follows/],
    ["- x [TRIGGERS class:!!]", /letter or a digit/],
    ["- x\n  TRIGGERS: tool:Edit", /not in a tag/],
    ["- x (triggers tool:Edit)", /not in a tag/],
    ["- x [triggers tool Edit]", /not in a tag/],
    ["- x [TRIGERS tool:Edit]", /not in a tag/],
    ["- x [tool:Edit path:src/**]", /not in a tag/],
    ["- x\n  `[TRIGGERS tool:Edit]`", /written as code/],
    ["- x [TRIGGERS tool:Edit|Write]", /commas between names/],
    ['- x [TRIGGERS tool:"Edit Write"]', /commas between names/],
    ["- x [TRIGGERS tool:Bash path:src/**]", /never matches a shell command/],
    ["- x [TRIGGERS error:/ENOSPC/i]", /slashes/],
    ["- x [TRIGGERS match:any]", /does nothing/],
    ["- [4. März 2026] x", /not a date/],
    ["- x [tool:Edit]", /not in a tag/],
    ["- x [path:src/**]", /not in a tag/],
    ["- x triggers tool:Edit", /not in a tag/],
    ["- [03/04] x", /not a date/],
    ["- [2026-03] x", /not a date/],
    ["- [March 2026] x", /not a date/],
    ["- [03/04/2026] x", /could be two/],
    ["- [2026-02-30] x", /not a date/],
    ["- [2062-01-01] x", /future/],
    ["- [2026-01-01]", /no text/],
    ["[2026-01-01] x → y", /in no lesson/],
    ["<<<<<<< HEAD", /merge conflict/],
    ["<!-- open", /never closed/],
  ])("names the line of %s", async (line, message) => {
    expect(await lint(line)).toEqual([{ file: LESSONS, line: 2, message: expect.stringMatching(message) }]);
  });

  it("names numbered lessons that would pass for a preamble", () => {
    expect(parseLessons("1. x → y\n2. a → b\n").problems.map(({ line }) => line)).toEqual([1, 2]);
  });

  it.each([
    "1. Write what happened → what to do\n",
    "1. Open Settings → Keys\n2. Copy → paste\n\n- A lesson\n",
    "- Steps:\n1. a → b\n2. c → d\n",
    "- [24/7] The pager is on",
    "- (1/3) The first part",
    "- [10-20 users] It slows down",
    "- [Market 2026] Prices are in cents",
    "- [tool:pytest] is the section in setup.cfg",
    "- In setup.cfg, the section is [tool:pytest]",
    "- It fails with [error:E501] on long lines",
    "- It logs [transport error:reset] at times",
    "- A full disk triggers error:ENOSPC in the build",
  ])("takes %j for prose", async (text) => {
    expect((await lintLessons(project({ [LESSONS]: text }).root, { now: NOW })).problems).toEqual([]);
  });

  it("has nothing to say of what works", async () => {
    const tag = 'tool:apply_patch,bash,Task,mcp__db__query path:src/**,a.ts,src error:"(timed out|refused)+ .*"';
    expect(await lint(`- x [TRIGGERS ${tag}]`)).toEqual([]);
    expect(await lint("- x [TRIGGERS path:gone/**]", ARCHIVE)).toEqual([]);
    expect(await lint("- x [TRIGGERS tool:Bash path:src/** match:any error:/tmp/]")).toEqual([]);
    expect(await lint("- It triggers error: no `[tool:Edit]`, so write `[TRIGGERS tool:Edit]`")).toEqual([]);
  });

  it("accepts a glob in a folder that git ignores, but no other that matches nothing", async () => {
    const { root } = project({
      [LESSONS]: "- x [TRIGGERS path:dist/**,src/*.py]",
      ".gitignore": "dist\n",
      "dist/a.js": "",
      "src/a.ts": "",
    });
    expect((await lintLessons(root)).problems).toMatchObject([{ message: expect.stringContaining("src/*.py") }]);
  });
});
