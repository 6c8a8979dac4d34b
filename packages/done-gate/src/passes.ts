import type { Check, Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import * as z from "zod/mini";

const PASSES = "passes";
const KEPT = 100;
const passesFormat = recordFormat(
  1,
  z.object({ passes: z.array(z.object({ tree: z.string(), command: z.string() })) }),
);

/** Which commands a hook has seen pass on which trees. Write to it only under the worktree's lock. */
export class PassBook {
  readonly #records: Records;

  constructor(records: Records) {
    this.#records = records;
  }

  has(tree: string, check: Check): boolean {
    return this.#all().some((pass) => pass.tree === tree && pass.command === check.run);
  }

  add(tree: string, commands: readonly string[]): void {
    const passes = [...commands.map((command) => ({ tree, command })), ...this.#all()].slice(0, KEPT);
    this.#records.write(PASSES, passesFormat, { passes });
  }

  #all(): { tree: string; command: string }[] {
    return this.#records.read(PASSES, passesFormat)?.passes ?? [];
  }
}
