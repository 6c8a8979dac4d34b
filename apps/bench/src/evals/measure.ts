// A project of cases that do nothing, and what running it costs.
import path from "node:path";
import { createScratch, linkTools, type Scratch } from "@checkrein/testkit";
import { brief, failure } from "../project.js";

export interface Cost {
  /** Of the process and its children. */
  cpuSeconds: number;
  peakMiB: number;
  stdout: string;
}

/** `work` is what the agent does, as a shell line. */
export function projectOf(cases: number, from: string, work = ":"): Scratch {
  const agent = `echo '{"type":"ready","agentId":"a"}'; ${work}; echo '{"type":"done"}'`;
  const driver = { name: "subprocess", config: { command: "sh", args: ["-c", agent] } };
  const definition = `import { defineEvalCase } from "${from}";\nexport default defineEvalCase({ prompt: "Nothing.", assertions: [{ type: "run-succeeded" }] });\n`;
  const files = {
    "package.json": '{ "type": "module" }',
    "lux.config.ts": `export default ${JSON.stringify({ casesRoot: "cases", runsRoot: "runs", defaultDriver: driver, profiles: { own: {} } })};`,
    ...Object.fromEntries(Array.from({ length: cases }, (_, n) => [`cases/case-${n}.ts`, definition])),
  };
  const scratch = createScratch({ files, git: "none" });
  process.on("exit", () => {
    scratch.remove();
  });
  scratch.env.PATH = linkTools(path.join(scratch.folder, "bin"));
  return scratch;
}

/** `mayFail` is for the peer, which now and then fails an agent that exits at once. */
export function measure(scratch: Scratch, argv: readonly string[], mayFail = false): Cost {
  const preload = path.join(scratch.folder, "peak.cjs");
  scratch.write({ [preload]: 'process.on("exit", () => console.error(`\\npeak ${process.resourceUsage().maxRSS}`));' });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}`, DO_NOT_TRACK: "1" };
  const { exit, stdout, stderr } = scratch.run("bash", ["-c", 'TIMEFORMAT="cpu %U %S"; time "$@"', "bash", ...argv], {
    env,
  });
  if (exit !== 0 && !(mayFail && stdout.includes("passed")))
    throw failure(`${brief(argv.join(" "))} failed: ${brief(stdout.slice(-300) + stderr)}`);
  const [, user, system] = /^cpu (\S+) (\S+)$/m.exec(stderr) ?? [];
  return {
    cpuSeconds: Number(user) + Number(system),
    peakMiB: Number(/^peak (\d+)$/m.exec(stderr)?.[1]) / 1024,
    stdout,
  };
}
