import fs from "node:fs";
import { Ajv } from "ajv";
import { expect, it } from "vitest";
import { PAIRS_FILE, listPairs, readPairs } from "../src/index.js";
import { DIFFERENTIAL, paired } from "./project.js";

const BITE = { file: "b/run.sh", find: "2", replace: "3" };
const bitten = (bite: object, more = {}) => ({ parity: "true", bite: { ...BITE, ...bite }, ...more });

it.each<[object, RegExp]>([
  [{ mirrors: "b" }, /:\d+:5: "\[0\]\.mirrors" is not a known key\. Did you mean "mirror"\?/],
  [{ mirror: [] }, /a list of at least one/],
  [{ authority: "?" }, /"source" or "mirror"/],
  [{ source: "../a" }, /:4:15: .*from the project's root/],
  [{ differential: { ...DIFFERENTIAL, cases: 0 } }, /1 or more/],
  [{ differential: { ...DIFFERENTIAL, normalise: true } }, /not a known key/],
  [{ differential: { ...DIFFERENTIAL, mirrorRun: DIFFERENTIAL.sourceRun } }, /same command for both sides/],
  [{ bite: BITE }, /nothing that could notice it/],
  [{ parity: "true", bite: [] }, /at least one/],
  [bitten({ find: "" }), /not empty/],
  [bitten({ replace: "2" }), /are the same/],
  [bitten({ compiles: "make" }), /Did you mean "compile"/],
  [bitten({ file: "/etc/hosts" }), /inside the project/],
  [bitten({ file: "b/../../x" }), /inside the project/],
  [bitten({ file: "cases.sh" }), /neither side/],
  [bitten({}, { authority: "mirror" }), /on its authority/],
])("refuses %j", (entry, message) => {
  expect(() => readPairs(paired(entry).root)).toThrow(message);
});

it("refuses a repeated id, and a newer version", () => {
  const pair = '{ "id": "a", "source": "a", "mirror": "b" }';
  expect(() => readPairs(paired({}, { [PAIRS_FILE]: `[${pair},\n${pair}]` }).root)).toThrow(/:2:9: .*declared twice/);
  expect(() => readPairs(paired({}, { [PAIRS_FILE]: '{ "version": 2, "pairs": [] }' }).root)).toThrow(
    "newer checkrein",
  );
});

it("reads what editors and Windows save", () => {
  const text =
    '\uFEFF{ "$schema": "x", // ours\r\n"pairs": [{ "id": "a", "source": ".\\\\a\\\\*.sh", "mirror": ["./b/*",], },], }';
  expect(readPairs(paired({}, { [PAIRS_FILE]: text }).root)).toMatchObject([{ source: ["a/*.sh"], mirror: ["b/*"] }]);
});

it.each([
  ["src/*.ts", "src/a.ts", "src/x/a.ts"],
  ["src/?.ts", "src/a.ts", "src/ab.ts"],
  ["src/**/a.ts", "src/a.ts", "src/xa.ts"],
  ["src/**.ts", "src/x/y/.a.ts", "src/a.tsx"],
  ["app/(shop)/[id].tsx", "app/(shop)/[id].tsx", "app/shop/i.tsx"],
])("%s matches %s and not %s", async (source, ...paths) => {
  const { root } = paired({ source });
  const lists = await Promise.all(paths.map((path) => listPairs(readPairs(root) ?? [], root, [path])));
  expect(lists.map(([pair]) => pair?.files.source)).toEqual([1, 0]);
});

it("ships a JSON Schema that takes the example and refuses an unknown key", () => {
  const read = (file: string) => JSON.parse(fs.readFileSync(new URL(file, import.meta.url), "utf8"));
  const isValid = new Ajv({ strict: false }).compile(read("../dist/pairs.schema.json"));
  const [pair] = read("../../../fixtures/pairs/.checkrein/pairs.json");
  expect([isValid([pair]), isValid({ pairs: [pair] }), isValid([{ ...pair, bites: [] }])]).toEqual([true, true, false]);
});
