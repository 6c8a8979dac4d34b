import fs from "node:fs";
import path from "node:path";
import { installPinned } from "@checkrein/testkit";
import type { Benchmark } from "../benchmark.js";
import { CACHE, CLI } from "../checkout.js";
import { interleaved } from "../hook/measure.js";
import { brief, failure } from "../project.js";
import { measure, projectOf, type Cost } from "./measure.js";

const PEER = { name: "@prismatic-io/lux", version: "0.0.1" };
/** The peer needs it, so both run on it. */
const NODE_22 = { name: `node-${process.platform}-${process.arch}`, version: "22.23.3" };
const [FEW, SOME, MANY, ATTEMPTS] = [200, 1000, 5000, 10_000];
const ROUNDS = 5;

export const evals: Benchmark = {
  name: "evals",
  summary: "what does an eval cost besides its agent?",
  options: [],
  run() {
    const node = path.join(installPinned(NODE_22, CACHE), NODE_22.name, "bin/node");
    const peerModules = installPinned(PEER, CACHE);
    const [ours, theirs] = [
      [node, CLI, "eval"],
      [node, path.join(peerModules, ".bin/lux")],
    ];
    const [few, peers] = [projectOf(FEW, "checkrein/evals"), projectOf(FEW, PEER.name)];
    fs.symlinkSync(peerModules, path.join(peers.root, "node_modules"));

    for (const [title, verb] of [
      [`${FEW} no-op cases`, "run"],
      ["--help", "--help"],
    ] as const) {
      const pair = [
        (): Cost => measure(few, [...ours, verb]),
        (): Cost => measure(peers, [...theirs, verb], true),
      ] as const;
      const samples = interleaved(pair, ROUNDS, (run) => run().cpuSeconds);
      const [own, peer] = pair.map((run) => samples((of) => of(run)).toFixed(2));
      console.log(
        `${title}: ${samples((of) => of(pair[0]) / of(pair[1])).toFixed(2)} of lux's CPU time (${own ?? ""} s and ${peer ?? ""} s)`,
      );
    }

    const [some, many] = [SOME, MANY].map((cases) =>
      passing(measure(projectOf(cases, "checkrein/evals"), [...ours, "run"]), cases),
    );
    const growth = (many?.cpuSeconds ?? NaN) / MANY / ((some?.cpuSeconds ?? NaN) / SOME);
    console.log(
      `${MANY} cases: ${growth.toFixed(2)} of the CPU time a case that ${SOME} take, in ${many?.peakMiB.toFixed(0) ?? ""} MiB`,
    );
    passing(measure(few, [...ours, "run", "--loop", String(ATTEMPTS / FEW), "-j", "8"]), ATTEMPTS);
    console.log(`${ATTEMPTS} attempts, 8 at a time: all passed, and none was tried twice`);
    return Promise.resolve(true);
  },
};

function passing(cost: Cost, attempts: number): Cost {
  if (cost.stdout.includes(` ${attempts} passed\n`) && !cost.stdout.includes("tried again")) return cost;
  throw failure(`Not all ${attempts} attempts passed at the first try: ${brief(cost.stdout.slice(-400))}`);
}
