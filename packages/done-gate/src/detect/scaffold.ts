// A first `scripts/harness.sh`. It holds the project's own commands and nothing of checkrein's, so no upgrade outdates it.
import { HARNESS_FILE, type Check } from "@checkrein/contracts";
import { git, listVisibleFiles } from "@checkrein/workspace";
import { HARNESS_STACKS } from "./harness-stacks.js";
import { detectStackChecks } from "./index.js";

export interface Scaffold {
  /** What `--full` runs. */
  commands: string[];
  script: string;
}

const NOTHING_YET = ['echo "$0 runs no check yet. Put this project\'s tests in full()." >&2', "exit 1"];

/** For the stacks that the project's files show. Nothing is run. `checks` stand in for the tests that it would find. */
export async function scaffoldHarness(root: string, checks: readonly Check[] = []): Promise<Scaffold> {
  const [listing, proofs] = await Promise.all([
    listVisibleFiles({ cwd: root }),
    git(["grep", "--untracked", "-l", "-F", "kani::proof", "--", "*.rs"], { cwd: root, okExits: [1] }),
  ]);
  const files = listing.filter((file) => !/(^|\/)(node_modules|vendor|fixtures|testdata)\//.test(file));
  const stacks = HARNESS_STACKS.map(({ full, changed }) => ({
    lines: full({ files, hasKaniProofs: proofs !== "" }),
    changed,
  }));
  const used = stacks.filter(({ lines }) => lines.length > 0);
  const declared = checks.map(({ run }) => run).filter((run) => !run.includes(HARNESS_FILE));
  const everyday = declared.length > 0 ? [] : detectStackChecks(root).map(({ run }) => run);
  const commands = [...used.flatMap(({ lines }) => lines), ...everyday].filter((line) => !declared.includes(line));
  const cases = used.flatMap(({ changed }) => (changed ? `${changed[0]}) ${changed[1]} ;;` : []));

  const script = `#!/usr/bin/env bash
# What must pass before work here is done. Exit 0 is green.
#   --full            everything (the default)
#   --changed <file>  a quick check of one edited file
# A missing tool is red. To do without one, take its line out.
# checkrein runs its own inspections afterwards. $CHECKREIN_BASE is the commit that it compares with.
set -euo pipefail
cd "$(dirname "$0")/.."

full() {
  ${(commands.length > 0 ? commands : NOTHING_YET).join("\n  ")}
}

changed() {
  case "$1" in
    ${[...cases, "*) ;;"].join("\n    ")}
  esac
}

case "\${1:---full} $#" in
  "--full "[01]) full ;;
  "--changed 2") changed "$2" ;;
  *) echo "usage: $0 [--full | --changed <file>]" >&2; exit 64 ;;
esac
`;
  return { commands, script };
}
