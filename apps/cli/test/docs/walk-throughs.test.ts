import fs from "node:fs";
import path from "node:path";
import { createScratch, type Scratch } from "@checkrein/testkit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { scratch } from "../harness.js";
import { TOUR, blocksFor } from "./checks.js";
import { readManual } from "./pages.js";
import { play, stepsOfConsole, stepsOfTour } from "./play.js";

const MANUAL = readManual();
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

describe("the other pages", () => {
  let shop: Scratch;
  beforeAll(() => {
    shop = createScratch({ git: "none" });
    play(shop, SHOP);
  });
  afterAll(() => {
    shop.remove();
  });

  const walked = MANUAL.filter((page) => blocksFor("walk-throughs", [page]).length > 0);
  it.each(walked.filter(({ name }) => name !== TOUR && name !== PLAYED_WITH_TOOLS))(
    "plays $name",
    ({ name, blocks }) => {
      const project = scratch({ git: "none" });
      if (name !== STARTS_EMPTY) fs.cpSync(path.join(shop.root, "shop"), project.root, { recursive: true });
      play(project, stepsOfConsole(blocks));
    },
  );
});
