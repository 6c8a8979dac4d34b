// Plays a page's walk-through in one shell, as a reader would type it.
import fs from "node:fs";
import path from "node:path";
import { linkTools, type Scratch } from "@checkrein/testkit";
import { expect } from "vitest";
import { BIN } from "../harness.js";
import type { Block } from "./pages.js";

interface Step {
  place: string;
  script: string;
  /** What the page shows of its output. An ellipsis stands for any text. */
  shown: string;
}

const END_OF_STEP = /\n--- exit (\d+)\n/;
const RED = /\bRED\b|NOT DONE/;

/** Of a page that shows each command after a `$`, with its output. A block that names a file is written there. */
export function stepsOfConsole(blocks: Block[]): Step[] {
  return blocks.flatMap(({ place, language, file, text }) => {
    if (file)
      return [{ place, script: `mkdir -p ${path.dirname(file)}\ncat > ${file} <<'FILE'\n${text}\nFILE`, shown: "" }];
    const typed = language === "console" ? text.split(/^\$ /m).slice(1) : [];
    return typed.map((step) => {
      const [script = "", ...shown] = step.trimEnd().split("\n");
      return { place, script, shown: shown.join("\n") };
    });
  });
}

/** Of a page on which a `text` block has some lines of what the `sh` block before it prints. */
export function stepsOfTour(blocks: Block[]): Step[] {
  return blocks.flatMap(({ place, language, text }, index) => {
    const next = blocks[index + 1];
    const lines = next?.language === "text" ? next.text.split("\n") : [];
    return language === "sh" ? [{ place, script: text, shown: `…${lines.join("…")}…` }] : [];
  });
}

/** Fails unless each step prints what is shown, and exits 0 or, where it shows red, 1. */
export function play(project: Scratch, steps: Step[], tools: string[] = []) {
  const bin = linkTools(path.join(project.folder, "bin"), tools);
  fs.writeFileSync(path.join(bin, "checkrein"), `#!/bin/sh\nexec node "${BIN}" "$@"\n`, { mode: 0o755 });
  // The trap also counts a line that fails in the middle of a step.
  const framed = steps.map(({ script }) => `failed=0\n${script}\nprintf '\\n--- exit %s\\n' $((failed ? failed : $?))`);
  const script = ["exec 2>&1", "trap 'failed=$?' ERR", ...framed].join("\n");
  const results = project.run("bash", ["-c", script], { env: { PATH: bin } }).stdout.split(END_OF_STEP);

  for (const [index, { place, script, shown }] of steps.entries()) {
    const [output = "", exit] = results.slice(2 * index);
    const pattern = shown.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll("…", "[^]*");
    const story = `${place}: ${script}\n${output}`;
    expect(output.trimEnd(), story).toMatch(new RegExp(`^${pattern}$`));
    expect(Number(exit), story).toBe(Number(RED.test(shown)));
  }
}
