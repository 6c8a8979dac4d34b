import fc from "fast-check";
import { expect, it } from "vitest";
import { decodePlutusData, type PlutusData } from "../src/index.js";

const integer = (value: bigint): PlutusData => ({ kind: "integer", value });
const constructor = (index: bigint, ...fields: PlutusData[]): PlutusData => ({ kind: "constructor", index, fields });

it.each<[string, PlutusData]>([
  ["0x182A", integer(42n)],
  ["3bffffffffffffffff", integer(-(2n ** 64n))],
  ["c249010000000000000000", integer(2n ** 64n)],
  ["c340", integer(-1n)],
  [`5f5840${"ab".repeat(64)}41cdff`, { kind: "bytes", hex: `${"ab".repeat(64)}cd` }],
  ["d8799f01ff", constructor(0n, integer(1n))],
  ["d87f80", constructor(6n)],
  ["d9050080", constructor(7n)],
  ["d9057880", constructor(127n)],
  ["d8668218808101", constructor(128n, integer(1n))],
  [
    "a3020101020203",
    {
      kind: "map",
      entries: (
        [
          [2n, 1n],
          [1n, 2n],
          [2n, 3n],
        ] as const
      ).map(([a, b]) => [integer(a), integer(b)]),
    },
  ],
])("reads %s", (hex, data) => {
  expect(decodePlutusData(hex)).toEqual({ data });
});

it.each([
  ["not hex", ["", "0x", "zz", "d8 79 80"]],
  ["odd number", ["d87"]],
  ["text", ["6161", "7fff"]],
  ["float", ["f93c00", "f5", "f6"]],
  ["neither a constructor", ["d87880", "d88080", "d904ff80", "d9057980", "d9010280", "d81841ff"]],
  [
    "ends too early",
    ["18", "4201", "9f01", "a101", "d879", "9bffffffffffffffff", "5b7fffffffffffffff", "bb00000000ffffffff"],
  ],
  ["more bytes", ["0101", "01ff", "0118", "80ff"]],
  ["stray end mark", ["ff", "81ff", "bf01ff", "9f81ffff"]],
  ["in one chunk", [`5841${"00".repeat(65)}`, `5f5841${"00".repeat(65)}ff`, `c25841${"01".repeat(65)}`]],
  ["must", ["c201", "d87901", "d86683008000", "d866822080", "d8669f008000ff", "d8668100"]],
  ["not CBOR", ["1c", "1f", "5f01ff", "5f5fffff"]],
])("refuses with: %s", (problem, values) => {
  for (const hex of values) expect(decodePlutusData(hex).problem, hex).toContain(problem);
});

it.each(["81", "d87981", "a100", "d866820081"])("takes %s nested 64 deep, and no deeper", (layer) => {
  expect(decodePlutusData(`${layer.repeat(64)}00`).problem).toBeUndefined();
  for (const depth of [65, 500_000]) expect(decodePlutusData(`${layer.repeat(depth)}00`).problem).toContain("64 deep");
});

/** Writes a value in one of its legal forms. `flip` chooses between them. */
function encode(data: PlutusData, flip: () => boolean): string {
  const head = (major: number, amount: bigint | number): string => {
    const byte = (form: number) => (major * 32 + form).toString(16).padStart(2, "0");
    if (amount < 24 && flip()) return byte(Number(amount));
    const width = [0, 1, 2].find((power) => amount < 256 ** (2 ** power) && flip()) ?? 3;
    return byte(24 + width) + amount.toString(16).padStart(2 * 2 ** width, "0");
  };
  const group = (major: number, members: string[]) =>
    flip() ? head(major, members.length) + members.join("") : `${(major * 32 + 31).toString(16)}${members.join("")}ff`;
  const chunk = (hex: string) => head(2, hex.length / 2) + hex;
  const bytes = (hex: string) =>
    hex.length <= 128 && flip() ? chunk(hex) : `5f${(hex.match(/.{1,128}/g) ?? []).map(chunk).join("")}ff`;
  const list = (items: PlutusData[]) =>
    group(
      4,
      items.map((item) => encode(item, flip)),
    );
  if (data.kind === "bytes") return bytes(data.hex);
  if (data.kind === "list") return list(data.items);
  if (data.kind === "map")
    return group(
      5,
      data.entries.map(([key, value]) => encode(key, flip) + encode(value, flip)),
    );
  if (data.kind === "integer") {
    const [sign, size] = data.value < 0n ? [1, -1n - data.value] : [0, data.value];
    const hex = size.toString(16);
    return size < 2n ** 64n && flip() ? head(sign, size) : head(6, 2 + sign) + bytes(hex.length % 2 ? `0${hex}` : hex);
  }
  const { index, fields } = data;
  if (index > 127n || flip()) return head(6, 102) + group(4, [head(0, index), list(fields)]);
  return head(6, index < 7n ? 121n + index : 1273n + index) + list(fields);
}

const hexes = (maxLength: number) =>
  fc.uint8Array({ maxLength, size: "max" }).map((b) => Buffer.from(b).toString("hex"));
const { value } = fc.letrec<{ value: PlutusData }>((tie) => {
  const several = fc.array(tie("value"), { maxLength: 3 });
  return {
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(fc.bigInt(-300n, 300n), fc.bigInt(-(2n ** 65n), 2n ** 65n), fc.bigInt(0n, 2n ** 600n)).map(integer),
      hexes(140).map((hex): PlutusData => ({ kind: "bytes", hex })),
      several.map((items): PlutusData => ({ kind: "list", items })),
      fc
        .array(fc.tuple(tie("value"), tie("value")), { maxLength: 2 })
        .map((entries): PlutusData => ({ kind: "map", entries })),
      fc.tuple(fc.bigInt(0n, 140n), several).map(([index, fields]) => constructor(index, ...fields)),
    ),
  };
});
const encoded = fc
  .tuple(value, fc.infiniteStream(fc.boolean()))
  .map(([data, flips]) => ({ data, hex: encode(data, () => flips.next().value === true) }));
const runs = { seed: 57, numRuns: 500 };

it("reads every encoding of a value as that value", () => {
  fc.assert(
    fc.property(encoded, ({ data, hex }) => {
      expect(decodePlutusData(hex)).toEqual({ data });
    }),
    runs,
  );
});

it("refuses every value that is cut short or has more after it", () => {
  const property = fc.property(encoded, fc.nat(), hexes(3), ({ hex }, cut, extra) => {
    expect(decodePlutusData(hex.slice(0, cut % hex.length)).data).toBeUndefined();
    expect(decodePlutusData(`${hex}${extra}00`).problem).toContain("more bytes");
  });
  fc.assert(property, runs);
});

it("answers damaged input with a value or a reason, and never throws", () => {
  const property = fc.property(encoded, fc.nat(), hexes(4), ({ hex }, place, noise) => {
    const at = 2 * (place % (hex.length / 2));
    const { data, problem } = decodePlutusData(hex.slice(0, at) + noise + hex.slice(at + 2));
    if (data) expect(decodePlutusData(encode(data, () => true))).toEqual({ data });
    else expect(problem).toMatch(/\w/);
  });
  fc.assert(property, { ...runs, numRuns: 2000 });
});
