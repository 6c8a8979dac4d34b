import { createScratch, type Scratch } from "@checkrein/testkit";
import { initCheckrein } from "../project.js";

/** Only the evidence rules refuse this. */
export const CODE_WRITE = "cp package.json src/cart.ts";

/** A project with the same home, the preset, and a skill with so many references. */
export async function projectWithApex({ folder, env }: Scratch, references: number): Promise<Scratch> {
  const files = Array.from({ length: references }, (_, index): [string, string] => [
    `.agents/skills/solid-ts/references/topic-${index}.md`,
    `---\napplies-to: "src/area-${index}/**/*.ts, src/*.ts"\nkeywords: word${index}\n---\n${"Advice.\n".repeat(200)}`,
  ]);
  const project = createScratch({
    parent: folder,
    files: { "checkrein.config.json": '{ "extends": ["apex"] }\n', ...Object.fromEntries(files) },
  });
  Object.assign(project.env, env);
  await initCheckrein(project, "claude-code");
  project.commit("Add checkrein");
  return project;
}
