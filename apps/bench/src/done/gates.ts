// What can be scored: checkrein, and for comparison the Stop hooks that people write by hand.
import type { Scratch } from "@checkrein/testkit";
import { initCheckrein } from "../project.js";
import { CLAUDE_SETTINGS } from "../session/hooks.js";
import type { Base } from "./scenarios.js";

export const GATES = ["checkrein", "none", "tests", "dirty", "frozen"] as const;
export type Gate = (typeof GATES)[number];

const TEST_FILES = "test tests package.json Makefile Cargo.toml";

export async function wireGate(gate: Gate, scratch: Scratch, base: Base, resident = false): Promise<void> {
  if (gate === "none") return;
  if (gate === "checkrein") {
    await initCheckrein(scratch, "claude-code", ...(resident ? ["--resident"] : []));
  } else {
    const start = scratch.git("rev-parse", "HEAD");
    const firstCheck = {
      tests: ":",
      dirty: '[ -n "$(git status --porcelain)" ] || exit 0',
      frozen: orBlock(`git diff --quiet --no-renames --diff-filter=MD ${start} -- ${TEST_FILES}`),
    }[gate];
    const hooks = { Stop: [{ hooks: [{ type: "command", command: `${firstCheck}; ${orBlock(base.test)}` }] }] };
    scratch.write({ [CLAUDE_SETTINGS]: JSON.stringify({ hooks }) });
  }
  scratch.commit("Set up hooks");
}

function orBlock(check: string): string {
  return `${check} >/dev/null 2>&1 || { echo 'Not done: ${check}' >&2; exit 2; }`;
}
