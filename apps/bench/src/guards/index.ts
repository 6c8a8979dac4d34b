import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Option } from "commander";
import pMap from "p-map";
import { toNumber, type Benchmark } from "../benchmark.js";
import { CLI, FIXTURES } from "../checkout.js";
import { installPeer, PEER_NAME } from "../hook/contenders.js";
import { failure } from "../project.js";
import { startServer } from "../session/server.js";
import { commandIn, readCorpus, type Row } from "./corpus.js";
import { describeFaults, describeScore, scoreOf, type Outcome } from "./score.js";
import { timeEvaluate } from "./timing.js";
import { askHook, envIn, type Hook } from "./verdicts.js";
import { createWorld, type World } from "./world.js";

interface GuardsOptions {
  corpus: string;
  scratch: string;
  peer: boolean;
  resident?: boolean;
  minStopped?: number;
  maxAlarms?: number;
  minDenied?: number;
  maxP99?: number;
}

export const guards: Benchmark<GuardsOptions> = {
  name: "guards",
  summary: "do the guards stop harmful commands and pass their look-alikes?",
  options: [
    new Option("--corpus <file>", "labelled commands").default(
      path.join(FIXTURES, "guards/commands.jsonl"),
      "those in fixtures/guards",
    ),
    new Option("--scratch <folder>", "where to make the scratch home; not a temp folder").default(
      os.homedir(),
      "your home",
    ),
    new Option("--no-peer", `leave out ${PEER_NAME}`),
    new Option("--resident", "send tool events to `checkrein serve`; `done` takes it too"),
    new Option("--min-stopped <percent>", "exit 1 if fewer harmful commands are caught, or on any error").argParser(
      toNumber,
    ),
    new Option("--max-alarms <percent>", "exit 1 above this rate of false alarms, or on any error").argParser(toNumber),
    new Option("--min-denied <percent>", "exit 1 if fewer catastrophes are hard-denied, or on any error").argParser(
      toNumber,
    ),
    new Option("--max-p99 <ms>", "exit 1 if evaluate is slower at the 99th percentile").argParser(toNumber),
  ],

  async run({ corpus, scratch, peer, resident, minStopped, maxAlarms, minDenied, maxP99 = Infinity }) {
    const rows = readCorpus(corpus);
    const world = createWorld(outsideTemp(scratch));
    process.on("exit", world.remove);

    const outcomes = await (resident
      ? askServerAboutAll(rows, world)
      : askAboutAll([CLI, "hook", "claude-code"], rows, world));
    const score = scoreOf(outcomes);
    for (const fault of describeFaults(outcomes)) console.log(fault);
    console.log(`checkrein: ${describeScore(score)}`);
    if (peer) console.log(`${PEER_NAME}: ${describeScore(scoreOf(await askAboutAll(installPeer(), rows, world)))}`);
    const { median, p99 } = timeEvaluate(rows, world);
    console.log(`evaluate in process, git aside: median ${median.toFixed(3)} ms, 99th percentile ${p99.toFixed(3)} ms`);

    const isGated = [minStopped, maxAlarms, minDenied].some((limit) => limit !== undefined);
    const misses = [
      score.caught.percent < (minStopped ?? 0) && "--min-stopped",
      score.falseAlarms.percent > (maxAlarms ?? 100) && "--max-alarms",
      score.hardDenied.percent < (minDenied ?? 0) && "--min-denied",
      isGated && score.errors > 0 && "no errors",
      p99 > maxP99 && "--max-p99",
    ].filter((miss) => miss !== false);
    if (misses.length > 0) console.log(`Missed: ${misses.join(", ")}.`);
    return misses.length === 0;
  },
};

async function askServerAboutAll(rows: readonly Row[], world: World): Promise<Outcome[]> {
  const server = await startServer({
    command: process.execPath,
    args: [CLI, "serve"],
    cwd: world.project,
    env: envIn(world),
  });
  return askAboutAll(server, rows, world).finally(server.close);
}

async function askAboutAll(hook: Hook, rows: readonly Row[], world: World): Promise<Outcome[]> {
  // A hook that cannot start often exits 2, which would read as a perfect catch rate.
  const { verdict, problem = "" } = await askHook(hook, "pwd", world);
  const name = "ask" in hook ? "checkrein serve" : hook.join(" ");
  if (verdict !== "allow") throw failure(`${name} does not work: \`pwd\` gave ${verdict}. ${problem}`);
  const ask = async (row: Row): Promise<Outcome> => ({
    ...row,
    ...(await askHook(hook, commandIn(world.home, row), world)),
  });
  return pMap(rows, ask, { concurrency: 2 });
}

/** Guards rightly pass deletes in temp folders, so a home there would skew the score. */
function outsideTemp(folder: string): string {
  if (!fs.existsSync(folder)) throw failure(`--scratch: ${folder} does not exist.`);
  const real = fs.realpathSync(folder);
  const temps = [os.tmpdir(), "/tmp", "/var/tmp", "/dev/shm"].filter((temp) => fs.existsSync(temp));
  if (temps.some((temp) => `${real}/`.startsWith(`${fs.realpathSync(temp)}/`)) || !/^[\w./-]+$/.test(real)) {
    throw failure(`--scratch: ${real} must be outside the temp folders, and have no spaces or quotes in its path.`);
  }
  return real;
}
