import { createScratch, type Scratch } from "@checkrein/testkit";
import type { Benchmark } from "../benchmark.js";
import { CLI } from "../checkout.js";
import { interleaved, measurePeakMiB, timeRun } from "../hook/measure.js";
import { generateModules, modulePath } from "../ratchets/modules.js";

const CASES = 200;
const [FEW, MANY] = [1000, 10_000];
const ROUNDS = 3;
/** One module in this many shares a message with the next, and says so. */
const PAIRED_EVERY = 10;

/** Sides that start in a millisecond show checkrein's own cost, which those in an interpreter hide. */
const SIDES = {
  "Node and Python": ["node double.cjs", "python3 -S double.py"],
  awk: ["awk '{ print $1 * 2 }'", "awk '{ print $1 + $1 }'"],
} as const;

export const pairs: Benchmark = {
  name: "pairs",
  summary: "what do a differential and a scan cost?",
  options: [],
  run() {
    for (const [name, sides] of Object.entries(SIDES)) console.log(`${CASES} cases in ${name}: ${differential(sides)}`);
    const projects = [projectOf(FEW), projectOf(MANY)] as const;
    try {
      const scan = [CLI, "pairs", "scan"];
      const samples = interleaved(projects, ROUNDS, (project) => timeRun(project, ["node", ...scan], "both throw"));
      const { mib } = measurePeakMiB(projects[1], { argv: ["node", ...scan], input: "" });
      const growth = samples((of) => of(projects[1]) / of(projects[0]));
      console.log(
        `scan of ${MANY} files: ${growth.toFixed(1)} times that of ${FEW} (${samples((of) => of(projects[1])).toFixed(0)} ms), in ${mib.toFixed(0)} MiB`,
      );
    } finally {
      for (const project of projects) project.remove();
    }
    return Promise.resolve(true);
  },
};

function differential([sourceRun, mirrorRun]: readonly [string, string]): string {
  const generator = `seq ${CASES}`;
  const pair = {
    id: "double",
    source: "double.cjs",
    mirror: "double.py",
    differential: { generator, sourceRun, mirrorRun, cases: CASES },
  };
  const scratch = createScratch({
    files: {
      ".checkrein/pairs.json": JSON.stringify([pair]),
      "double.cjs": 'console.log(String(require("fs").readFileSync(0, "utf8") * 2));',
      "double.py": "print(int(input()) * 2)",
    },
  });
  try {
    const loop = `for n in $(${generator}); do [ "$(echo $n | ${sourceRun})" = "$(echo $n | ${mirrorRun})" ] || exit 1; done; echo agree`;
    const lines = { loop: ["sh", "-c", loop], ours: ["node", CLI, "pairs", "check"] } as const;
    const samples = interleaved(["loop", "ours"] as const, ROUNDS, (name) => timeRun(scratch, lines[name], "agree"));
    return `${samples((of) => of("ours") / of("loop")).toFixed(2)} of a shell loop's time (${samples((of) => of("loop")).toFixed(0)} ms)`;
  } finally {
    scratch.remove();
  }
}

function projectOf(files: number): Scratch {
  const scratch = generateModules(files);
  for (let n = 0; n < files; n += PAIRED_EVERY) {
    const check = `export function check() {\n  throw new Error("the order of kind ${n} cannot be paid");\n}\n`;
    const claim = `// Kept in sync with unit${n}.ts.\n`;
    scratch.write({
      [modulePath(n)]: scratch.read(modulePath(n)) + check,
      [modulePath(n + 1)]: scratch.read(modulePath(n + 1)) + claim + check,
    });
  }
  scratch.commit();
  return scratch;
}
