import { expect, it } from "vitest";
import { conform, parseBlueprint, scanBlueprint, type Target } from "../src/index.js";

const [INTEGER, BYTES] = [{ dataType: "integer" }, { dataType: "bytes" }];
const ref = (name: string) => ({ $ref: `#/definitions/${name}` });
const constructor = (index: number, ...fields: object[]) => ({ dataType: "constructor", index, fields });

function blueprintOf(datum: unknown, definitions: object = {}) {
  // JSON.stringify cannot write a big integer.
  const text = JSON.stringify({ validators: [{ title: "v", datum }], definitions }).replace(/"(\d+)n"/g, "$1");
  const blueprint = parseBlueprint({ name: "plutus.json", text });
  if (!blueprint) throw new Error("Not a blueprint");
  return blueprint;
}

function judge(datum: unknown, input: string, definitions?: object, target: Partial<Target> = {}) {
  return conform([blueprintOf(datum, definitions)], { validator: "v", purpose: "datum", ...target }, input);
}

it.each<[schema: object, conforming: string, refused: string]>([
  [{ ...INTEGER, minimum: 1, maximum: 3 }, "01 03 c24101", "00 04 4101"],
  [{ ...INTEGER, exclusiveMinimum: 1, exclusiveMaximum: 3 }, "02", "01 03"],
  [{ dataType: "#integer", multipleOf: 3 }, "00 06 22", "04 21"],
  [{ ...INTEGER, maximum: "18446744073709551614n" }, "1bfffffffffffffffe", "1bffffffffffffffff"],
  [{ ...BYTES, minLength: 1, maxLength: 2 }, "4101 420102", "40 43010203"],
  [{ dataType: "#bytes", enum: ["AB", ""] }, "41ab 40", "41ac"],
  [{ dataType: "#string" }, "4161", "6161"],
  [{ dataType: "list", items: INTEGER, minItems: 1, maxItems: 2 }, "8101 9f0102ff", "80 83010203 8140 a0"],
  [{ dataType: "#list", items: [INTEGER, BYTES] }, "820140", "8101 824001 83014001"],
  [{ dataType: "list", uniqueItems: true }, "820102 8280a0", "82011801 82809fff 82d87980d866820080"],
  [{ dataType: "map", keys: BYTES, values: INTEGER, maxItems: 2 }, "a0 a240014001", "a10101 a14040 a3400140014001"],
  [constructor(1, INTEGER), "d87a8101 d86682018101", "d8798101 d87a80 d87a820101 8101"],
  [{ dataType: "#unit" }, "d87980", "d87a80 d8798101"],
  [{ dataType: "#boolean" }, "d87980 d87a80", "d87b80 d87a8101 f5"],
  [{ dataType: "#pair", left: INTEGER, right: BYTES }, "820140", "824001 d879820140"],
  [{ anyOf: [INTEGER, { ...INTEGER, minimum: 2 }] }, "01 02", "40"],
  [{ oneOf: [INTEGER, { ...INTEGER, minimum: 2 }] }, "01", "02 40"],
  [
    {
      allOf: [
        { ...INTEGER, minimum: 1 },
        { ...INTEGER, maximum: 1 },
      ],
    },
    "01",
    "00 02",
  ],
  [{ ...INTEGER, not: { ...INTEGER, multipleOf: 2 } }, "01", "02 40"],
  [{ title: "Data", description: "Any Plutus data." }, "01 a0 d87980", "f6"],
  [{ ...ref("a~1b~01"), ...INTEGER, maximum: 2 }, "01", "00 03"],
  [ref("Pair%3Ca%3E"), "40", "01"],
  [ref("Tree"), "d87980 d87a81d87a81d87980", "d87a81d87a8101"],
])("%j takes %s and refuses %s", (schema, conforming, refused) => {
  const definitions = {
    "a/b~1": { ...INTEGER, minimum: 1 },
    "Pair<a>": BYTES,
    Tree: { anyOf: [constructor(0), constructor(1, ref("Tree"))] },
  };
  for (const [result, values] of Object.entries({ conforms: conforming, refused })) {
    const results = judge({ schema }, values.replaceAll(" ", "\n"), definitions);
    expect(results).toMatchObject(values.split(" ").map(() => ({ result })));
  }
});

it.each([
  { dataType: "float" },
  { ...INTEGER, pattern: "a" },
  { ...INTEGER, maxLength: 1 },
  { ...INTEGER, minimum: "1" },
  { ...INTEGER, multipleOf: 0 },
  { dataType: "constructor", index: 0 },
  { not: { dataType: "float" } },
  { anyOf: [BYTES, { dataType: "float" }] },
  { oneOf: [INTEGER, { dataType: "float" }] },
  true,
])("never passes a value on %j", (schema) => {
  expect(judge({ schema }, "01")).toMatchObject([{ result: "unchecked" }]);
});

it("names the line, the path and both sides, by the alternative that the value claims", () => {
  const owned = constructor(1, { title: "owner", ...BYTES }, { title: "extra", dataType: "list" });
  const schema = { anyOf: [{ title: "Free", ...constructor(0) }, owned] };
  expect(judge({ schema }, "d87a820780\r\n\r\nd87b80\r\n0xd87a8240820102\r\n")).toMatchObject([
    { line: 1, message: "datum.owner: wanted bytes, found 7" },
    { line: 3, message: "datum: wanted constructor 0 (Free) or constructor 1, found constructor 2 with 0 fields" },
    { line: 4, result: "conforms", opaqueFields: 2 },
  ]);
});

it.each([(oneOf: object[]) => ({ oneOf }), (oneOf: object[]) => ({ schema: { oneOf } })])(
  "tells an argument's forms apart by purpose",
  (wrap) => {
    const datum = wrap([
      { purpose: "spend", schema: INTEGER },
      { purpose: { oneOf: ["mint", "publish"] }, schema: BYTES },
    ]);
    const results = (scriptPurpose?: string) =>
      judge(datum, "01\n40\n80", {}, { scriptPurpose }).map(({ result }) => result);
    expect(results()).toEqual(["conforms", "conforms", "refused"]);
    expect(results("mint")).toEqual(["refused", "conforms", "refused"]);
    expect(() => results("withdraw")).toThrow("v has no datum for withdraw");
  },
);

it.each([
  [{}, "is not defined"],
  [{ A: constructor(0, ref("constructor")) }, "is not defined"],
  [{ A: ref("A") }, "refers to itself"],
  [{ A: { anyOf: [INTEGER, ref("B")] }, B: { not: ref("A") } }, "refers to itself"],
])("calls %j broken", (definitions, problem) => {
  expect(() => judge({ schema: ref("A") }, "01", definitions)).toThrow(problem);
  expect(scanBlueprint(blueprintOf({ schema: ref("A") }, definitions))).toMatchObject([
    { purpose: "datum", status: "broken" },
    { purpose: "redeemer", status: "absent" },
  ]);
});

const chain = (length: number, link: (next: object) => object, end: object) =>
  Object.fromEntries(Array.from({ length: length + 1 }, (_, at) => [at, at < length ? link(ref(`${at + 1}`)) : end]));

it("judges alternatives that would multiply to 2^60 paths", () => {
  const wide = chain(60, (next) => ({ anyOf: [next, next] }), BYTES);
  expect(judge({ schema: ref("0") }, "01", wide)).toMatchObject([{ message: "datum: wanted bytes, found 1" }]);
  const deep = { A: { anyOf: [1, 2].map(() => ({ dataType: "list", items: ref("A") })) } };
  expect(judge({ schema: ref("A") }, `${"81".repeat(60)}01`, deep)).toMatchObject([{ result: "refused" }]);
});

it("gives an error, not a crash, for references without end", () => {
  expect(() =>
    judge(
      { schema: ref("0") },
      "01",
      chain(30_000, (next) => next, INTEGER),
    ),
  ).toThrow("nested too deeply");
});

it.each([
  [{ schema: {} }, { status: "opaque" }],
  [{}, { status: "opaque" }],
  [{ schema: { anyOf: [INTEGER, ref("Data")] } }, { status: "opaque" }],
  [{ schema: constructor(0, ref("Data")) }, { status: "typed", detail: "some fields are opaque" }],
])("scans %j as %j", (datum, expected) => {
  expect(scanBlueprint(blueprintOf(datum, { Data: { title: "Data" } }))[0]).toMatchObject(expected);
});
