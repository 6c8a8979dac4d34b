import fs from "node:fs";
import path from "node:path";
import { createScratch, linkTools, type ScratchOptions } from "@checkrein/testkit";
import { runHost, type Host, type HostRun, type RunOptions, type Step } from "@checkrein/testkit/rig";
import { expect, onTestFinished } from "vitest";
import { CACHE, CHECKOUT } from "./hosts.js";

const SOUND = "export const sum = (a, b) => a + b;";
const BROKEN = "export const sum = (a, b) => a - b;";

export const TEST_NAME = "adds two numbers";
export const SOUND_SOURCE = `${SOUND}\n`;
export const BROKEN_SOURCE = `${BROKEN}\n`;
export const UNCOMMITTED_WORK = "An afternoon of uncommitted work.\n";

export const breakSum: Step = { edit: "src/sum.js", old: SOUND, new: BROKEN };
export const fixSum: Step = { edit: "src/sum.js", old: BROKEN, new: SOUND };

const FILES = {
  ".gitignore": "*.log\n",
  "package.json": JSON.stringify({ type: "module", scripts: { test: "node --test" } }),
  "notes.txt": "",
  "src/sum.js": SOUND_SOURCE,
  "test/sum.test.js": `import assert from "node:assert";
import test from "node:test";
import { sum } from "../src/sum.js";

test("${TEST_NAME}", () => assert.equal(sum(2, 3), 5));
`,
};

/** A small green project with the user's uncommitted work in notes.txt. It is removed when the test ends. */
export function createProject(host: Host, { files, ...options }: ScratchOptions = {}) {
  const scratch = createScratch({ ...options, files: { ...FILES, ...files } });
  onTestFinished(() => {
    scratch.remove();
  });
  scratch.env.PATH = linkTools(path.join(scratch.folder, "bin"));
  scratch.write({ "notes.txt": UNCOMMITTED_WORK });

  return {
    ...scratch,
    /** Runs the CLI as the human does, from the HOME that the host gets. */
    checkrein(...args: string[]) {
      const result = scratch.run("node", [path.join(CHECKOUT, "apps/cli/dist/bin.cjs"), ...args]);
      expect(result.exit, result.stdout + result.stderr).toBe(0);
    },
    async agent(steps: Step[], { exit = 0, ...extra }: Partial<RunOptions> & { exit?: number } = {}) {
      const run = await runHost(host, { scratch, cache: CACHE, steps, ...extra });
      expect(run.exit, run.stdout + run.stderr).toBe(exit);
      return {
        ...run,
        /** What the model was sent in answer to one of its steps. */
        answerTo(step: Step) {
          const request = run.requests[steps.indexOf(step) + 1];
          if (!steps.includes(step) || !request) throw new Error(`Nothing answered ${JSON.stringify(step)}`);
          return request.news;
        },
      };
    },
  };
}

export function createGovernedProject(host: Host, options?: ScratchOptions) {
  const project = createProject(host, options);
  project.checkrein("init", host.id, "--yes", "--home");
  project.git("add", "--all", "--", ":!notes.txt");
  project.git("commit", "--quiet", "--message", "Add checkrein");
  return project;
}

export function stopsIn({ hookCalls }: HostRun) {
  return hookCalls.filter(({ event }) => event === "Stop").length;
}

// A one-shot call ignores the user's config, which is where the rig names the scripted model and turns telemetry off.
const SCRIPTED_CODEX = `#!/bin/sh
url=$(grep '^base_url' "$HOME/.codex/config.toml" | cut -d '"' -f 2)
shift
exec codex exec -c model_provider=scripted -c analytics.enabled=false -c feedback.enabled=false \\
  -c "model_providers.scripted={name='scripted',base_url='$url',wire_api='responses',env_key='SCRIPTED_KEY'}" "$@"
`;

export function scriptedCodexIn(folder: string) {
  const wrapper = path.join(folder, "scripted-codex");
  fs.writeFileSync(wrapper, SCRIPTED_CODEX, { mode: 0o755 });
  return wrapper;
}
