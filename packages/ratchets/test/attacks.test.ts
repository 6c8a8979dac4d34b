import { expect, it } from "vitest";
import { attacksRatchet } from "../src/index.js";
import { ratchetProject } from "./scratch-ratchet.js";

const FILE = ".checkrein/attacks.json";
const REASON = "This validator never mints or burns anything.";
const manifest = (language: string, more: object = {}) =>
  JSON.stringify({
    version: 1,
    taxonomies: [{ language, classes: [{ id: "attack_a", property: "It holds." }], ...more }],
  });

async function verdict(files: Record<string, string>) {
  const { result, findings } = await ratchetProject(attacksRatchet, files).check();
  return [result, ...findings.map(({ category }) => category)].join(" ");
}

const [PROPERTY, EXAMPLE, RED] = ["GREEN", "GREEN attack.example", "RED attack.unanswered"];

it.each([
  ["test attack_a(n via between(1, 9)) fail { spend(n) }", PROPERTY],
  ["test attack_a() { !spend(1) }", EXAMPLE],
  ["test attack_a() { True }", RED],
  ["test attack_a_v2() { !spend(1) }", RED],
  ["// test attack_a() { !spend(1) }\nfn attack_a() { 1 }", RED],
])("Aiken: %s", async (text, expected) => {
  expect(await verdict({ [FILE]: manifest("aiken"), "lib/a.ak": text })).toBe(expected);
});

it.each([
  ['it("attack_a: holds", () => { fc.assert(fc.property(fc.nat(), (n) => build(n) > 0)); });', PROPERTY],
  ['describe("attack_a", () => { it("holds", () => { expect(build(1)).toBe(2); }); });', EXAMPLE],
  [
    'const attack_a = fc.property(fc.nat(), (n) => build(n) > 0);\nit("holds", () => { fc.assert(attack_a); });',
    PROPERTY,
  ],
  ['it.skip("attack_a", () => { expect(build(1)).toBe(2); });', RED],
  ['describe.skip("b", () => { it("attack_a", () => { expect(build(1)).toBe(2); }); });', RED],
  ['it("attack_a", () => { expect(1).toBe(1); });', RED],
  ['it("attack_a", () => {});', RED],
  ['const attack_a = 1; // attack_a\nit("attack_ab", () => { expect(build(1)).toBe(2); });', RED],
])("TypeScript: %s", async (text, expected) => {
  const imports = 'import fc from "fast-check";\nimport { build } from "./tx.js";\n';
  expect(await verdict({ [FILE]: manifest("typescript"), "tx.test.ts": imports + text })).toBe(expected);
});

it("prints the property of a class with no test", async () => {
  const { findings } = await ratchetProject(attacksRatchet, { [FILE]: manifest("aiken"), "a.ak": "" }).check();
  expect(findings).toMatchObject([{ id: "attack:aiken:attack_a", detail: "Must hold: It holds." }]);
});

it("lets a waiver cover its own taxonomy only, and prints it", async () => {
  const text = JSON.stringify({
    ...JSON.parse(manifest("typescript")),
    classes: [{ id: "attack_a" }],
    waived: { attack_a: REASON },
  });
  expect(await verdict({ [FILE]: text, "a.ak": "", "a.test.ts": "" })).toBe("RED attack.waived attack.unanswered");
});

it.each([
  [{ [FILE]: manifest("aiken"), "a.test.ts": "" }, "DORMANT"],
  [{ [FILE]: manifest("akien"), "a.ak": "" }, "GREEN attack.not_covered"],
  [{ "a.ak": "" }, "NOT ARMED"],
])("%j is %s", async (files, expected) => {
  expect(await verdict(files)).toBe(expected);
});

it.each([
  [manifest("aiken", { waived: { attack_a: "n/a" } }), "20 characters"],
  [manifest("aiken", { waived: { attack_b: REASON } }), "not one of its classes"],
  [manifest("aiken", { clases: [] }), 'Did you mean "classes"'],
  [manifest("aiken", { classes: [{ id: "a" }, { id: "a" }] }), "twice"],
  [JSON.stringify({ ...JSON.parse(manifest("aiken")), classes: [] }), "two taxonomies"],
  ["{}", '"classes" is missing'],
])("refuses %s", async (text, message) => {
  const report = await ratchetProject(attacksRatchet, { [FILE]: text }).check();
  expect(report).toMatchObject({ result: "ERROR", findings: [{ message: expect.stringContaining(message) }] });
});

it("starts from fifteen classes, and dropping one needs a reason", async () => {
  const project = ratchetProject(attacksRatchet, { "a.ak": "", "a.test.ts": "" });
  await project.arm();
  expect(await project.reds()).toHaveLength(15);
  project.write({ [FILE]: '{ "taxonomies": [] }' });
  expect(await project.reds()).toHaveLength(15);
  await project.record({ reason: REASON });
  expect(await project.reds()).toEqual([]);
});
