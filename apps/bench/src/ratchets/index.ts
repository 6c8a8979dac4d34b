import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { linkTools, type Scratch } from "@checkrein/testkit";
import type { Benchmark } from "../benchmark.js";
import { CLI } from "../checkout.js";
import { interleaved, measurePeakMiB, timeRun } from "../hook/measure.js";
import { brief, failure, initCheckrein } from "../project.js";
import { CLAUDE_SETTINGS, handlersFor, hookEnv } from "../session/hooks.js";
import { Session, toolFields } from "../session/session.js";
import { toToolCall } from "../session/tools.js";
import { HATCHES_PER_FILE, generateModules, modulePath } from "./modules.js";

const SIZES = [1000, 10_000];
const ROUNDS = 5;
const CHANGED = 10;

export const ratchets: Benchmark = {
  name: "ratchets",
  summary: "what does the escape hatch ratchet cost besides parsing?",
  options: [],
  async run() {
    for (const files of SIZES) {
      const scratch = generateModules(files);
      try {
        scratch.env.PATH = linkTools(path.join(scratch.folder, "bin"));
        compareWithParser(scratch, files);
        console.log(`  a stop with ${CHANGED} files changed parses ${await filesParsedAtStop(scratch)} files`);
      } finally {
        scratch.remove();
      }
    }
    return true;
  },
};

const oxc = (): string => createRequire(CLI).resolve("oxc-parser");

function compareWithParser(scratch: Scratch, files: number): void {
  const parser = path.join(scratch.folder, "parse.mjs");
  scratch.write({
    [parser]: `import fs from "node:fs";
import { parseSync } from ${JSON.stringify(pathToFileURL(oxc()).href)};
const names = fs.readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".ts"));
console.log(names.filter((name) => parseSync(name, fs.readFileSync("src/" + name, "utf8")).program.body.length > 0).length);`,
  });
  const time = (args: string[], expected: string): number => timeRun(scratch, ["node", ...args], expected);
  const verb = (name: string): string[] => [CLI, "ratchet", name, "proof"];
  time(verb("baseline"), `${files * HATCHES_PER_FILE} escape hatches`);
  scratch.commit("Arm");

  const timers = {
    oxc: () => time([parser], String(files)),
    scan: () => time(verb("scan"), `ts.any ${files}`),
    check: () => time(verb("check"), "GREEN"),
  };
  const samples = interleaved(["oxc", "scan", "check"] as const, ROUNDS, (name) => timers[name]());
  console.log(
    `${files} files: oxc-parser alone ${samples((of) => of("oxc")).toFixed(0)} ms, medians of ${ROUNDS} rounds`,
  );
  for (const name of ["scan", "check"] as const) {
    const { mib } = measurePeakMiB(scratch, { argv: ["node", ...verb(name)], input: "" });
    console.log(
      `  ${name.padEnd(6)}${samples((of) => of(name) / of("oxc")).toFixed(2)} times that, in ${mib.toFixed(0)} MiB`,
    );
  }
}

/** Counts at the native parser, which every reader of TypeScript goes through. */
async function filesParsedAtStop(scratch: Scratch): Promise<number> {
  await initCheckrein(scratch, "claude-code");
  scratch.commit("Add checkrein");
  const session = await Session.start(scratch);
  await session.submit("Work.");
  const [preload, log] = [path.join(scratch.folder, "count.cjs"), path.join(scratch.folder, "parsed.log")];
  const hook = (event: string, fields: object = {}): string => {
    const payload = session.payload(event, fields);
    const env = { ...hookEnv(scratch), NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
    const command = handlersFor(scratch, CLAUDE_SETTINGS, payload)[0]?.command ?? "false";
    return scratch.run("sh", ["-c", command], { input: JSON.stringify(payload), env }).stdout;
  };
  scratch.write({
    [log]: "",
    [preload]: `const { dlopen } = process;
process.dlopen = (module, ...rest) => {
  dlopen(module, ...rest);
  const { parseSync } = module.exports;
  const note = (name) => require("fs").appendFileSync(${JSON.stringify(log)}, name + "\\n");
  module.exports = { ...module.exports, parseSync: (name, ...more) => (note(name), parseSync(name, ...more)) };
};`,
  });

  hook("PreToolUse", toolFields(toToolCall(scratch, { run: "make" })));
  for (let n = 0; n < CHANGED; n++)
    fs.appendFileSync(path.join(scratch.root, modulePath(n)), `export let added${n}: any;\n`);
  const answer = hook("Stop");
  if (!answer.includes("New `any`")) throw failure(`The stop did not find the new hatches: ${brief(answer)}`);
  return new Set(scratch.read(log).split("\n").filter(Boolean)).size;
}
