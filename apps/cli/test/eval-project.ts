// An eval project whose agent is a shell line, driven through the built CLI.
import path from "node:path";
import { linkTools } from "@checkrein/testkit";
import { scratch } from "./harness.js";

/** Runs a case's prompt as shell, in the workspace, between `ready` and `done`. */
const AGENT = `say() { printf '%s\\n' "$1"; }
message() { say "{\\"type\\":\\"progress\\",\\"id\\":\\"m\\",\\"kind\\":\\"agent-message\\",\\"payload\\":{\\"text\\":\\"$1\\"}}"; }
ask() { say "$1"; read -r reply; say "$reply" >> replies; }
count() { echo x >> "$HOME/$1"; wc -l < "$HOME/$1"; }
cd "$LUX_ARTIFACTS_DIR"
say '{"type":"ready","agentId":"shell"}'
eval "$LUX_PROMPT"
say '{"type":"done"}'`;

export const SHELL_AGENT = { name: "subprocess", config: { command: "sh", args: ["-c", AGENT] } };
export const ENDED = [{ type: "run-succeeded" }];
export const asks = (interrupt: object) => `ask '${JSON.stringify({ type: "interrupt", ...interrupt })}'`;

/** A string stands for the source of an object, so that it can hold functions. */
const source = (value: object | string) => (typeof value === "string" ? value : JSON.stringify(value));
export const caseFile = (definition: object | string) =>
  `import { defineEvalCase, readRunArtifactText, subjectPath } from "checkrein/evals";\nexport default defineEvalCase(${source(definition)});\n`;

export function evalProject(
  cases: Record<string, object | string>,
  {
    config = {},
    files = {},
    preamble = "",
  }: { config?: object | string; files?: Record<string, string>; preamble?: string } = {},
) {
  const base = JSON.stringify({ casesRoot: "cases", runsRoot: "runs", defaultDriver: SHELL_AGENT });
  const project = scratch({
    files: {
      "evals.config.ts": `${preamble}\nexport default { ...${base}, ...${source(config)} };\n`,
      ...Object.fromEntries(Object.entries(cases).map(([id, definition]) => [`cases/${id}.ts`, caseFile(definition)])),
      ...files,
    },
  });
  project.env.PATH = linkTools(path.join(project.folder, "bin"), ["mkfifo"]);
  const json = (...args: string[]) => {
    const { exit, stdout, stderr } = project.cli("eval", ...args, "--json");
    return { exit, stderr, ...JSON.parse(stdout) };
  };
  const run = (...args: string[]) => {
    const result = json("run", ...args);
    const cases: { samples: { caseId: string; runDir: string; outcome: string }[] }[] = result.summary?.cases ?? [];
    const samples = cases.flatMap((one) => one.samples);
    const dirOf = (id: string) =>
      path.resolve(result.suiteDir, samples.find(({ caseId }) => caseId === id)?.runDir ?? "");
    return {
      ...(result as {
        exit: number;
        stderr: string;
        suiteDir: string;
        verdict: string;
        reason: string;
        summary: { totals: object };
      }),
      samples,
      outcomes: Object.fromEntries(samples.map(({ caseId, outcome }) => [caseId, outcome])),
      dirOf,
      read: (id: string, file: string) => project.read(path.join(dirOf(id), file)),
      recordOf: (id: string) => JSON.parse(project.read(path.join(dirOf(id), "run.json"))),
    };
  };
  return {
    ...project,
    json,
    runEvals: run,
    counted: (name: string) => (project.exists(`../home/${name}`) ? project.read(`../home/${name}`).length / 2 : 0),
  };
}
