// What `checkrein recall` costs as the lessons grow.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { LESSONS_FILE } from "@checkrein/contracts";
import type { Scratch } from "@checkrein/testkit";
import MiniSearch from "minisearch";
import { CLI } from "../checkout.js";
import { interleaved, measurePeakMiB, timeRun } from "../hook/measure.js";
import { QUERY, fileOf, lessonTexts, lessonsFile } from "./lessons.js";
import { projectWith } from "../project.js";

const SIZES = [10_000, 100_000];
const ROUNDS = 9;

interface Task {
  project: Scratch;
  argv: [string, ...string[]];
  expected: string;
  prepare?: () => void;
}

/** Returns the time at the first size, in units of `node -e 0`. */
export function measureRecall(): number {
  const files = Object.fromEntries(Array.from({ length: 1000 }, (_, lesson) => [fileOf(lesson), ""]));
  const projects = SIZES.map((size) => ({
    size,
    project: projectWith({ ...files, [LESSONS_FILE]: lessonsFile(size) }),
  }));
  const rows = Object.entries({
    recall,
    "recall that first builds the index": building,
    "MiniSearch alone, from its saved index": miniSearch,
  }).map(([name, taskFor]) => ({ name, tasks: projects.map(({ project, size }) => taskFor(project, size)) }));
  const floor: Task = { project: projectWith({}), argv: ["node", "-e", "0"], expected: "" };
  const all = [floor, ...rows.flatMap(({ tasks }) => tasks)];
  all.forEach(wallMs);
  const samples = interleaved(all, ROUNDS, wallMs);

  console.log(
    `\nTime ÷ \`node -e 0\` and peak memory by the number of lessons, medians of ${ROUNDS} interleaved rounds`,
  );
  console.log(`${"".padEnd(42)}${SIZES.map((size) => String(size).padStart(18)).join("")}`);
  const ratios = rows.map(({ name, tasks }) => {
    const times = tasks.map((task) => samples((of) => of(task) / of(floor)));
    const cells = tasks.map((task, index) =>
      `${(times[index] ?? NaN).toFixed(1)}×, ${peakMiB(task).toFixed(0)} MiB`.padStart(18),
    );
    console.log(`  ${name.padEnd(40)}${cells.join("")}`);
    return times;
  });
  return ratios[0]?.[0] ?? NaN;
}

function recall(project: Scratch): Task {
  return { project, argv: ["node", CLI, "recall", QUERY, "--files", fileOf(7)], expected: "12 results" };
}

function building(project: Scratch): Task {
  const prepare = (): void => {
    fs.rmSync(path.join(project.root, ".checkrein/local/memory"), { recursive: true, force: true });
  };
  return { ...recall(project), prepare };
}

/** The least that a lexical leg on that library would cost: no CLI, no other leg and no text to show. */
function miniSearch(project: Scratch, size: number): Task {
  const index = new MiniSearch({ fields: ["text"] });
  index.addAll(lessonTexts(size).map((text, id) => ({ id, text })));
  const library = fileURLToPath(import.meta.resolve("minisearch"));
  project.write({
    "../minisearch.json": JSON.stringify(index),
    "../minisearch.mjs": `import fs from "node:fs"; import MiniSearch from ${JSON.stringify(library)};
const index = MiniSearch.loadJSON(fs.readFileSync("../minisearch.json", "utf8"), { fields: ["text"] });
console.log(index.search(${JSON.stringify(QUERY)}).slice(0, 12).length, "results");`,
  });
  return { project, argv: ["node", "../minisearch.mjs"], expected: "12 results" };
}

function wallMs({ project, argv, expected, prepare }: Task): number {
  prepare?.();
  return timeRun(project, argv, expected);
}

function peakMiB({ project, argv, prepare }: Task): number {
  prepare?.();
  return measurePeakMiB(project, { argv, input: "" }).mib;
}
