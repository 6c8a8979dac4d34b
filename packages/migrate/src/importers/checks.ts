// The harness runs at each stop, as it did. The other gates never did, so they become checks for CI and campaigns.
import { CONFIG_FILE, HARNESS_FILE, type Check } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { fields, parseJsonc } from "@checkrein/contracts/schema";
import { HARNESS_CHECK, matchCheck } from "@checkrein/done-gate";
import * as z from "zod/mini";
import type { Draft } from "../draft.js";
import { usesFluxpoint } from "../layouts.js";
import { addToConfig } from "../merging/config.js";
import { variablesOf } from "../settings/variables.js";
import type { Importer, Move } from "../step.js";

export const GATES_FILE = ".fluxpoint-gates.json";

export const checks: Importer = (old) => {
  const source = old.read(GATES_FILE);
  const gates = Object.entries(source ? parseJsonc(source, gatesSchema()).gates : {});
  const moves = gates.map(([name, run]) => checkMove(GATES_FILE, name, { run, when: "ci" }));
  if (!old.has(HARNESS_FILE) || !usesFluxpoint(old)) return moves;

  const run = `bash ${HARNESS_FILE} ${variablesOf(old).get("FPL_HARNESS_ARGS")?.value ?? "--full"}`;
  // A campaign proves a gate by its name, so a gate with another command keeps the name.
  const isTaken = gates.some(([name, command]) => name === HARNESS_CHECK.name && !isSameCommand(command, run));
  const name = isTaken ? `${HARNESS_CHECK.name}-stop` : HARNESS_CHECK.name;
  const harness = checkMove(HARNESS_FILE, name, { run, changed: HARNESS_CHECK.changed });
  return [{ ...harness, keepsSource: true }, ...moves];
};

/** Where the config has another command under that name, the old one gets a name of its own. */
function checkMove(from: string, name: string, check: Partial<Check> & Pick<Check, "run">): Move {
  const names = [name, `${name}-fluxpoint`];
  const checksIn = (draft: Draft): Check[] => parseConfig(draft.read(CONFIG_FILE)).checks;
  // A gate is proved by its name. The harness may have any, so long as it runs at a stop.
  const isIt = (one: Check): boolean =>
    isSameCommand(one.run, check.run) && (check.when ? names.includes(one.name) : one.when === "stop");
  return {
    kind: "move",
    from,
    to: CONFIG_FILE,
    what: `the check "${name}" (${check.run})${check.when ? "" : ", at each stop"}`,
    carry(draft) {
      const free = names.find((one) => !checksIn(draft).some((present) => present.name === one));
      if (free) addToConfig(draft, ["checks", free], check);
    },
    lacking: (draft) => (checksIn(draft).some(isIt) ? [] : [`the check "${name}"`]),
  };
}

function isSameCommand(a: string, b: string): boolean {
  const match = matchCheck(a, [{ name: "", run: b, when: "stop" }]);
  return match !== undefined && match.folder === undefined;
}

function gatesSchema(): z.ZodMiniType<{ gates: Record<string, string> }> {
  const name = z.string().check(z.regex(/^[a-z][a-z0-9-]*$/, "named in lower case, with letters, digits and -"));
  const command = z.string("a command").check(z.regex(/\S/, "a command"));
  return fields({ version: z.optional(z.literal(1, "1")), gates: z.record(name, command, "a table of commands") });
}
