import { expect, it } from "vitest";
import { scratch } from "./harness.js";
import { TASK, assigned } from "./prd-project.js";

const TOO_LARGE = " ".repeat(5 * 2 ** 20 + 1);

it.each([
  [".checkrein/waivers.json", "done"],
  [".checkrein/guards.json", "done"],
  ["WORK.md", "done"],
  [".checkrein/prompt-audit.json", "prompt-audit"],
  [TASK, "prd status"],
])("refuses %s past 5 MiB in `%s`, by name", (file, verb) => {
  const project = scratch({ git: "empty", files: { ...assigned(), "AGENTS.md": "Be brief.\n" } });
  project.write({ [file]: TOO_LARGE });
  expect(project.cli(...verb.split(" "))).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining(`${file} is over the limit of 5 MiB`),
  });
});
