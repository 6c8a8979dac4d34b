import { createScratch, type Scratch } from "@checkrein/testkit";
import { initCheckrein } from "../project.js";

/** Only the extension refuses this. */
export const FROZEN_COMMAND = "deploy";

const FILES = {
  "checkrein.config.json": '{ "extensions": ["./tools/guards.ts"] }\n',
  "tools/frozen.ts": `export const FROZEN: readonly string[] = ["${FROZEN_COMMAND}"];\n`,
  "tools/guards.ts": `import { registerGuard, type Prompt } from "checkrein/policy";
import { FROZEN } from "./frozen.js";

const refusal: Prompt = { kind: "block", title: "Release freeze", reason: "Wait until it is over." };
registerGuard(({ effects }) => (effects.runs.some((run) => FROZEN.includes(run.program)) ? refusal : null));
`,
};

/** A second project, with the same home, whose TypeScript extension has two files and reads the effects. */
export async function projectWithExtension({ folder, env }: Scratch): Promise<Scratch> {
  const project = createScratch({ parent: folder, files: FILES });
  Object.assign(project.env, env);
  await initCheckrein(project, "claude-code");
  project.commit("Add checkrein");
  return project;
}
