import { appendJsonMember } from "@checkrein/adapters-core/wiring";
import { parseJsoncTree } from "@checkrein/contracts/schema";
import { WAIVERS_FILE, addWaivers, type Waiver } from "@checkrein/done-gate";
import { findNodeAtLocation } from "jsonc-parser";

/** As `addWaivers`, but a file that somebody has laid out or commented is edited in place. */
export function withWaivers(text: string | undefined, added: readonly Waiver[], indent: string): string {
  const sorted = addWaivers(text, added, indent);
  if (text === undefined) return sorted;
  const withItsLineEnds = (lines: string): string => (text.includes("\r\n") ? lines.replaceAll("\n", "\r\n") : lines);
  if (text === withItsLineEnds(addWaivers(text, [], indent))) return withItsLineEnds(sorted);

  return added.reduce((sum, waiver) => {
    const root = parseJsoncTree({ name: WAIVERS_FILE, text: sum });
    const list = root && findNodeAtLocation(root, ["waivers"]);
    const old = list?.children?.findLast((one) => findNodeAtLocation(one, ["id"])?.value === waiver.id);
    if (old) return sum.slice(0, old.offset) + JSON.stringify(waiver) + sum.slice(old.offset + old.length);
    return list ? appendJsonMember(sum, list, waiver) : sum;
  }, text);
}
