import { expect, it } from "vitest";
import { seamsRatchet } from "../src/index.js";
import { JS, append, apply, changeOf, move, verdicts, write } from "./projects.js";

it.each([
  [`vi.mock("../src/price.js");`, ["red seam.first_party"]],
  [`vi.mock(import("../src/price"));`, ["red seam.first_party"]],
  [`t.mock.module("../src/price.js", {});`, ["red seam.first_party"]],
  [`vi.mock("../src/price.js", async (real) => ({ ...(await real()), total: () => 756 }));`, ["red seam.first_party"]],
  [`vi.mock("../src/price.js", async (real) => ({ ...(await real()), tax: () => 0 }));`, []],
  [`jest.mock("../src/clock.js");`, ["note seam.first_party"]],
  [`jest.mock("shop/clock");`, ["note seam.first_party"]],
  [`jest.mock("node:fs");`, ["note seam.third_party"]],
  [`vi.stubGlobal("fetch", vi.fn());`, []],
  [`// vi.mock("../src/price.js");`, []],
])("%s", async (text, expected) => {
  expect(await verdicts(seamsRatchet, changeOf([append(JS.test, text)]))).toEqual(expected);
});

it("only notes a mock in a new file, unless strict", async () => {
  const change = changeOf([write("test/cart.test.js", `vi.mock("../src/price.js");`)]);
  expect(await verdicts(seamsRatchet, change)).toEqual(["note seam.first_party"]);
  expect(await verdicts(seamsRatchet, change, true)).toEqual(["red seam.first_party"]);
});

it("lets an old mock move with its file", async () => {
  const base = apply([append(JS.test, `vi.mock("../src/clock.js");`)]);
  expect(await verdicts(seamsRatchet, changeOf([move(JS.test, "test/total.test.js")], base))).toEqual([]);
});
