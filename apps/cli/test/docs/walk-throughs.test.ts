import { expect, it } from "vitest";
import { scratch } from "../harness.js";
import { TOUR, blocksFor } from "./checks.js";
import { readManual } from "./pages.js";
import { play, stepsOfConsole, stepsOfTour } from "./play.js";

const MANUAL = await readManual(/^```(console|js)$|^# Getting started/m);
const TOUR_STEPS = stepsOfTour(MANUAL.find(({ name }) => name === TOUR)?.blocks ?? []);
/** The tour up to its `init`, which gives the project that the other pages start from. */
const SHOP = TOUR_STEPS.slice(0, TOUR_STEPS.findIndex(({ script }) => script.includes("checkrein init")) + 1);

const STARTS_EMPTY = "docs/evals.md";
/** It needs Python, so tools/pairs-walk-through.test.ts plays it. */
const PLAYED_WITH_TOOLS = "docs/pairs.md";

it("plays Getting started from top to bottom", () => {
  expect(SHOP.length).toBeGreaterThan(0);
  play(scratch({ git: "none" }), TOUR_STEPS);
});

const WALKED = MANUAL.filter((page) => blocksFor("walk-throughs", [page]).length > 0);

it.each(WALKED.filter(({ name }) => name !== TOUR && name !== PLAYED_WITH_TOOLS))("plays $name", ({ name, blocks }) => {
  play(scratch({ git: "none" }), [...(name === STARTS_EMPTY ? [] : SHOP), ...stepsOfConsole(blocks)]);
});
