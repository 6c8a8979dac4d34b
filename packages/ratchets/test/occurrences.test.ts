// Baselines of occurrences: what is red against one, and what may be done to one.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { proofRatchet, seamsRatchet, testsRatchet } from "../src/index.js";
import { ratchetProject } from "./scratch-ratchet.js";

const BASELINE = ".checkrein/proof-baseline.json";
const REASON = "The vendor's types are wrong until their next release.";
const CART = `export function parse(input: any) {
  return input.items;
}

export function total(cart: Cart) {
  const first = cart.items[0]!;
  return first.price;
}

export interface Cart {
  items: Item[];
  extra: any;
}
`;
const STRICT = '{ "compilerOptions": { "strict": true, "noUncheckedIndexedAccess": true } }';

async function armed(more: Record<string, string> = {}) {
  const project = ratchetProject(proofRatchet, { "cart.ts": CART, "tsconfig.json": STRICT, ...more });
  await project.arm();
  const edit = (file: string, old: string | RegExp, text: string) => {
    expect(project.read(file)).toMatch(old);
    project.write({ [file]: project.read(file).replace(old, text) });
  };
  return { ...project, edit };
}

describe.each(["project", "changes"] as const)("judging the %s", (scope) => {
  it.each<[string, Record<string, string>]>([
    [
      "reformatting",
      {
        "cart.ts": `\uFEFF${CART.replaceAll(";", "").replaceAll("\n", " // a\r\n\r\n").replace("input: any", "\ninput : any,")}`,
      },
    ],
    ["an edit of the statement", { "cart.ts": CART.replace("[0]", "[1]").replace("input.items", "input.rows") }],
    ["renaming functions", { "cart.ts": CART.replace("parse", "read").replace("total", "sum") }],
    [
      "moving a function",
      { "cart.ts": CART.slice(CART.indexOf("\n\n")), "parse.ts": CART.slice(0, CART.indexOf("\n\n")) },
    ],
    ["fixing a hatch", { "cart.ts": CART.replace("input: any", "input: Cart") }],
    ["a new strict package", { "app/tsconfig.json": '{ "compilerOptions": { "strict": true } }' }],
    ["an ignored file", { ".gitignore": "out", "out/a.ts": "let a: any;" }],
  ])("is green after %s", async (_, files) => {
    const project = await armed();
    project.write(files);
    expect(await project.check({ scope })).toMatchObject({ result: "GREEN", findings: [] });
  });

  it("is green when a file is renamed, and edited later", async () => {
    const project = await armed();
    project.git("mv", "cart.ts", "basket.ts");
    expect(await project.reds({ scope })).toEqual([]);
    project.commit();
    project.edit("basket.ts", "input.items", "input.rows");
    expect(await project.reds({ scope })).toEqual([]);
  });

  it.each<[string, Record<string, string>, string]>([
    ["an untracked file", { "new.ts": "export let a: any;" }, "new.ts:1:15"],
    ["a file that says it is generated", { "new.ts": "// @generated\nexport let a: any;" }, "new.ts:2:15"],
    ["a second one on a line", { "cart.ts": CART.replace("cart.items[0]!", "cart!.items[0]!") }, "cart.ts:6:21"],
    [
      "one above an old one in its declaration",
      { "cart.ts": CART.replace("items: Item[]", "items: any") },
      "cart.ts:11:10",
    ],
    [
      "a swap inside a file",
      { "cart.ts": CART.replace("input: any", "input: Cart").replace("cart: Cart", "cart: any") },
      "cart.ts:5:29",
    ],
    [
      "a copy of a function that was fixed",
      {
        "cart.ts": CART.replace("input: any", "input: Cart"),
        "b.ts": "export function read(input: any) { return input.items; }",
      },
      "b.ts:1:29",
    ],
    ["deleting strict", { "tsconfig.json": STRICT.replace('"strict": true, ', "") }, "tsconfig.json:1:1"],
    [
      "deleting another switch",
      { "tsconfig.json": STRICT.replace(', "noUncheckedIndexedAccess": true', "") },
      "tsconfig.json:1:1",
    ],
  ])("lists only the new hatch after %s", async (_, files, place) => {
    const project = await armed({ "lib/tsconfig.json": '{ "extends": "../tsconfig.json" }' });
    project.write(files);
    const { result, findings } = await project.check({ scope });
    expect([result, findings.map(({ file, line, column }) => [file, line, column].join(":"))]).toEqual([
      "RED",
      [place],
    ]);
  });

  it.each([
    ['"strict": true', '"strict": false', "strict"],
    ['"strict": true, ', "", "strict"],
    [', "noUncheckedIndexedAccess": true', "", "noUncheckedIndexedAccess"],
  ])("blames a base of any name, once, when %j becomes %j", async (old, text, flag) => {
    const project = await armed({ "tsconfig.json": '{ "extends": "./config/shared" }', "config/shared.json": STRICT });
    project.edit("config/shared.json", old, text);
    expect(await project.reds({ scope })).toEqual([`proof:config/shared.json:flags.types_off:${flag}`]);
    await project.record({ reason: REASON });
    expect(await project.reds({ scope })).toEqual([]);
  });

  it("does not take another tool's compilerOptions for a tsconfig", async () => {
    const project = await armed({ "nest-cli.json": "{}" });
    project.write({ "nest-cli.json": '{ "compilerOptions": { "deleteOutDir": true } }' });
    expect(await project.check({ scope })).toMatchObject({ result: "GREEN", findings: [] });
  });

  it.each(["utf8", "latin1"] as const)("reads a source in %s that holds a NUL", async (encoding) => {
    const project = await armed();
    fs.writeFileSync(path.join(project.root, "a.ts"), 'export let a: any = "\0"; // é', encoding);
    expect(await project.reds({ scope })).toEqual(["proof:a.ts:ts.any:a"]);
  });

  it.each([
    ["a.ts", "class Store {\n  /** We get it fresh. */\n  get(id: any) { return this.rows.get(id); }\n}"],
    ["a.py", "from typing import Any\n# We get it fresh.\ndef get(id: Any):\n    return rows.get(id)\n"],
    ["a.rs", "/// We get it fresh.\nunsafe fn get(id: u8) -> u8 { ROWS.get(id) }"],
  ])("is green when a function of %s is renamed, and its old name is still in use", async (file, text) => {
    const project = await armed({ [file]: text });
    project.edit(file, "get(id:", "find(id:");
    expect(await project.reds({ scope })).toEqual([]);
    expect(await project.record()).toMatchObject({ outcome: "recorded" });
  });

  it("is red for a file that no longer parses, and names one that never did", async () => {
    const project = await armed();
    project.write({ "cart.ts": "export function (", "new.ts": "let a: any = (" });
    const { findings } = await project.check({ scope });
    expect(findings.map(({ file, status }) => `${file} ${status}`)).toEqual(["cart.ts red", "new.ts unchecked"]);
  });

  it("notes a new @ts-expect-error, which the config can make red", async () => {
    const project = await armed();
    project.write({ "a.ts": "// @ts-expect-error\nf();" });
    expect(await project.check({ scope })).toMatchObject({ result: "GREEN", findings: [{ status: "note" }] });
    expect(await project.reds({ scope, config: { ratchets: { expectError: true } } })).toEqual([
      "proof:a.ts:ts.expect_error",
    ]);
  });

  it("takes an accepted hatch, repeats the reason, and lets it accept nothing later", async () => {
    const project = await armed();
    project.write({ "a.ts": "export let a: any;" });
    const before = project.read(BASELINE);
    expect(await project.record()).toMatchObject({ outcome: "refused", weakenings: [{ file: "a.ts", line: 1 }] });
    await expect(project.record({ reason: "Too short." })).rejects.toThrow("20 characters");
    expect(project.read(BASELINE)).toBe(before);

    await project.record({ reason: REASON });
    expect(await project.check({ scope })).toMatchObject({
      result: "GREEN",
      findings: [{ message: expect.stringContaining(REASON) }],
    });
    project.commit();
    expect(await project.reds({ scope, base: "HEAD~" })).toEqual([]);
    project.write({ "a.ts": "export let a: any | any[];" });
    expect(await project.reds({ scope })).toEqual(["proof:a.ts:ts.any:a"]);
  });

  it("asks for a reason for each later hatch with an accepted id, against any base", async () => {
    const project = await armed();
    const base = project.git("rev-parse", "HEAD");
    for (const type of ["any", "[any, any]", "[any, any, any]"]) {
      project.write({ "a.ts": `export let a: ${type};` });
      expect(await project.reds({ scope, base })).toEqual(["proof:a.ts:ts.any:a"]);
      expect(await project.record({}, { base })).toMatchObject({ outcome: "refused" });
      await project.record({ reason: REASON }, { base });
      expect([await project.reds({ scope, base }), await project.reds({ scope })]).toEqual([[], []]);
      project.commit();
    }
  });

  it("is red when the baseline is loosened by hand, disarmed or deleted", async () => {
    const project = await armed();
    project.edit(
      BASELINE,
      '"occurrences": [',
      '"occurrences": [{"file":"a.ts","scope":"a","category":"ts.any","hash":"0"},',
    );
    project.write({ "a.ts": "export let a: any;" });
    expect(await project.reds({ scope })).toEqual(["proof:a.ts:ts.any:a"]);
    project.edit(BASELINE, '"ts.any": 1', '"ts.any": 2');
    expect(await project.reds({ scope })).toEqual([`ratchet:${BASELINE}:ts.any`]);
    fs.rmSync(path.join(project.root, BASELINE));
    expect(await project.reds({ scope })).toEqual([`ratchet:${BASELINE}`]);
    expect(await project.record()).toMatchObject({ outcome: "refused" });
  });
});

it("names the base in the accepting command once the loss is committed", async () => {
  const project = await armed();
  const base = project.git("rev-parse", "HEAD");
  const command = "checkrein ratchet baseline proof --accept";
  project.write({ "tsconfig.json": '{ "compilerOptions": { "strict": true } }' });
  expect((await project.check({ base })).findings).toMatchObject([{ accept: command }]);
  project.commit();
  const accept = `${command} --against ${base.slice(0, 12)}`;
  expect((await project.check({ base })).findings).toMatchObject([{ accept }]);
  await project.record({ reason: REASON }, { base });
  expect(await project.reds({ base })).toEqual([]);
});

it("at a stop reads only the changed files, and blames nothing older on the change", async () => {
  const project = await armed();
  project.write({ "old.ts": "export let old: any;" });
  project.commit();
  project.write({ "new.ts": "export const a = 1;" });
  const read: string[] = [];
  const { findings } = await project.within(
    (context) =>
      proofRatchet.check({
        ...context,
        list: () => Promise.reject(new Error("The whole tree was listed.")),
        read: (file) => (read.push(file), context.read(file)),
      }),
    { scope: "changes" },
  );
  expect([findings, read]).toEqual([[], []]);
  expect(await project.reds()).toEqual(["proof:old.ts:ts.any:old"]);
});

it.each([
  [{ "a.ts": "" }, "NOT ARMED"],
  [{ "a.rs": "" }, "NOT ARMED"],
  [{ "a.js": "// @ts-ignore", "a.py": "", "tsconfig.json": "{}" }, "DORMANT"],
])("without a baseline, %j is %s", async (files, result) => {
  expect(await ratchetProject(proofRatchet, files).check()).toMatchObject({ result, findings: [] });
});

it("writes the same baseline for a reformatted tree, with one entry a line and no line numbers", async () => {
  const project = await armed();
  project.write({ "cart.ts": `\n\n${CART.replaceAll("  ", "\t")}` });
  expect(await project.record()).toMatchObject({ outcome: "unchanged" });
  expect(project.read(BASELINE).match(/^ +\{"file":"cart\.ts".*\},?$/gm)).toHaveLength(3);
});

it("counts a category that the baseline lacks without enforcing it, and tighten does not arm it", async () => {
  const project = await armed();
  project.edit(BASELINE, /^.*"ts\.double_cast".*\n/m, "");
  project.write({ "a.ts": "f(a as never);" });
  project.edit("cart.ts", "input: any", "input: Cart");
  project.commit();
  const { result, remarks } = await project.check();
  expect([result, remarks.join("\n")]).toEqual([
    "GREEN",
    expect.stringMatching(/Gone.*ts\.any 1[^]*New categories.*ts\.double_cast 1/),
  ]);

  expect(await project.record({ mode: "tighten" })).toMatchObject({ outcome: "recorded" });
  expect(project.read(BASELINE)).not.toMatch(/double_cast|"parse"/);
  expect(await project.record()).toMatchObject({ outcome: "recorded", weakenings: [] });
  project.commit();
  project.write({ "cart.ts": CART, "b.ts": "g(b as never);" });
  expect(await project.reds()).toEqual(["proof:b.ts:ts.double_cast", "proof:cart.ts:ts.any:parse"]);
});

it("warns of a baseline that git would ignore", async () => {
  const { remarks } = await ratchetProject(proofRatchet, { ".gitignore": ".checkrein" }).record();
  expect(remarks).toContainEqual(expect.stringContaining(`git ignores ${BASELINE}`));
});

it("leaves out what the config excludes", async () => {
  const project = await armed();
  project.write({ "src/routes.gen.ts": "let a: any;" });
  expect(await project.reds({ config: { ratchets: { exclude: ["*.gen.ts"] } } })).toEqual([]);
});

it.each([
  ["", /proof-baseline\.json:1:1: the file is empty/],
  ['{\n"version": 1,\n<<<<<<< ours', /proof-baseline\.json:3:1: this is a merge conflict/],
  ['{ "version": 2, "categories": {}, "occurrences": [] }', /needs a newer checkrein/],
  ['{ "version": 1, "categories": {}, "occurrences": [\n{}] }', /:2:1: "occurrences\[0\]\.file" is missing/],
])("takes %j for an error, not for an empty baseline", async (text, message) => {
  const project = await armed();
  project.write({ [BASELINE]: text });
  expect(await project.check()).toMatchObject({
    result: "ERROR",
    findings: [{ status: "red", message: expect.stringMatching(message) }],
  });
  await expect(project.record()).rejects.toThrow(message);
});

it("gets out of a merge conflict by the steps that it prints", async () => {
  const project = await armed();
  const fix = async (old: string, text: string) => {
    project.edit("cart.ts", old, text);
    await project.arm();
  };
  project.git("checkout", "-b", "other");
  await fix("input: any", "input: Cart");
  project.git("checkout", "-");
  await fix("[0]!", "[0]");
  expect(() => project.git("merge", "other")).toThrow();

  const [{ message } = { message: "" }] = (await project.check()).findings;
  project.git(...(/`git ([^`]+)`/.exec(message)?.[1] ?? "").split(" "));
  expect(await project.record()).toMatchObject({ outcome: "recorded" });
  expect(await project.check()).toMatchObject({ result: "GREEN", remarks: ["1 escape hatch (ts.any 1)."] });
});

it("names a baseline that is a folder", async () => {
  const project = ratchetProject(proofRatchet, { [`${BASELINE}/a`]: "" });
  expect((await project.check()).findings).toMatchObject([{ message: expect.stringContaining(BASELINE) }]);
});

describe("a Decisions row", () => {
  const ID = "proof:a.ts:ts.any:a";
  const work = (when: string, id: string) =>
    `# Work\n\n## Decisions\n\n| When (UTC) | Decision | Chosen | Overturned prior | Frozen by | Rationale |\n|---|---|---|---|---|---|\n| ${when} | ${id} | keep | no | none | ${REASON} |\n`;
  const today = new Date().toISOString().slice(0, 10);

  it.each([
    [today, ID, []],
    [today, `allow \`${ID}\`.`, []],
    [today, `${ID}_v2`, [ID]],
    ["2001-01-01", ID, [ID]],
    ["soon", ID, [ID]],
  ])("dated %s, for %s, leaves %j red", async (when, id, expected) => {
    const project = await armed();
    project.write({ "a.ts": "export let a: any;", "WORK.md": work(when, id) });
    expect(await project.reds()).toEqual(expected);
  });

  it("waives nothing if it was there when the baseline was recorded", async () => {
    const project = await armed({ "WORK.md": work(today, ID) });
    project.write({ "a.ts": "export let a: any;" });
    expect(await project.reds()).toEqual([ID]);
  });

  it("gets an agent past a stop only where waivers need no approval", async () => {
    const project = await armed();
    project.write({ "a.ts": "export let a: any;", "WORK.md": work(today, ID) });
    expect(await project.reds({ scope: "changes" })).toEqual([ID]);
    expect(await project.reds({ scope: "changes", config: { waivers: "recorded" } })).toEqual([]);
  });
});

it("decides for each mock whether it keeps the real module", async () => {
  const partial = 'vi.mock("./a.js", async () => ({ ...(await vi.importActual("./a.js")) }));\n';
  const project = ratchetProject(seamsRatchet, { "a.test.ts": 'vi.mock("./clock.js");\n' });
  await project.arm();
  project.write({ "a.test.ts": `${partial}vi.mock("./db.js");\nvi.mock("pg");\nvi.stubGlobal("a", 1);` });
  expect(await project.reds()).toEqual(["seams:a.test.ts:seam.first_party:db", "seams:a.test.ts:seam.third_party:pg"]);
});

it("makes lint disables red once the tests ratchet is armed by name, but for style rules", async () => {
  const project = ratchetProject(testsRatchet, { "a.ts": "f();" });
  expect(await project.record({ isNamed: false })).toMatchObject({ outcome: "nothing-to-record" });
  project.write({ "a.ts": "// eslint-disable-next-line max-len\nf();", ".eslintrc.json": "{}" });
  expect(await project.check()).toMatchObject({
    result: "GREEN",
    findings: [{ category: "lint.disable", status: "note" }],
  });
  expect((await project.scan()).found).toMatchObject([{ category: "lint.disable", file: "a.ts", line: 1 }]);
  await project.record();
  expect(await project.reds()).toEqual(["test:a.ts"]);
  expect(await project.check({ config: { ratchets: { styleRules: ["max-len"] } } })).toMatchObject({ findings: [] });
});

it("lets a baseline that lost its version be mended", async () => {
  const project = await armed();
  const whole = project.read(BASELINE);
  project.edit(BASELINE, /"version": 1,/, "");
  project.commit();
  project.write({ [BASELINE]: whole });
  expect(await project.reds()).toEqual([]);
});
