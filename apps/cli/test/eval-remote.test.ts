import { createRequire } from "node:module";
import path from "node:path";
import type { RemoteWorkers } from "@checkrein/contracts";
import { runEvals } from "@checkrein/evals";
import { createScratch } from "@checkrein/testkit";
import { localPool } from "@checkrein/workspace";
import { expect, it, onTestFinished } from "vitest";

const LIBRARY = createRequire(import.meta.url).resolve("@checkrein/evals");
const CONFIG = 'export default { defaultDriver: { name: "subprocess", config: { command: "true" } } };';
const caseFile = (prompt: string) =>
  `import { defineEvalCase } from ${JSON.stringify(LIBRARY)};
export default defineEvalCase({ prompt: "${prompt}", assertions: [{ type: "run-succeeded" }] });`;

/** `submit` says what would have gone to a worker. No unit comes back, so all stay pending. */
function projectWith(files: Record<string, string>, folder = ".") {
  const project = createScratch({ files });
  onTestFinished(project.remove);
  const submit = async (resume?: string) => {
    const [sent, keys]: [string[], string[]] = [[], []];
    const remote: RemoteWorkers = {
      courier: {
        pack: (_, names = []) => Promise.resolve(String(sent.push(...names))),
        unpack: () => Promise.resolve([]),
      },
      send(_job, _input, { key }) {
        keys.push(key);
        return Promise.reject(new Error("The submitter was killed."));
      },
    };
    const executor = { ...localPool(1), remote };
    await runEvals({ cwd: path.join(project.root, folder), env: project.env, executor, resume });
    return { sent: [...new Set(sent)].sort(), keys };
  };
  return { ...project, submit };
}

it("joins a unit on a resume only if its case is as it was", async () => {
  const { submit, write } = projectWith({ "evals.config.ts": CONFIG, "a.ts": caseFile("one") });
  const { keys } = await submit();
  write({ "notes.txt": "No part of the case." });
  expect(await submit("latest")).toMatchObject({ keys: [keys[0]] });
  write({ "a.ts": caseFile("two") });
  expect(await submit("latest")).toMatchObject({ keys: [expect.not.stringContaining(keys[0] ?? "")] });
});

it("sends ignored cases but no other ignored file, where the cases' folder is the project's", async () => {
  const { submit } = projectWith({
    "evals.config.ts": CONFIG,
    "a.ts": caseFile("one"),
    ".gitignore": "a.ts\n.npmrc\n",
    ".npmrc": "token",
  });
  expect((await submit()).sent).toEqual([".gitignore", "a.ts", "evals.config.ts"]);
});

it("sends a project that its repository ignores, and nothing around it", async () => {
  const files = {
    "evals/evals.config.ts": CONFIG,
    "evals/a.ts": caseFile("one"),
    "evals/.env": "A=1",
    "evals/.npmrc": "token",
  };
  const { submit } = projectWith({ ...files, ".gitignore": "evals/\n", other: "" }, "evals");
  expect((await submit()).sent).toEqual(["a.ts", "evals.config.ts"]);
});
