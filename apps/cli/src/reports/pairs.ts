// The declared pairs, for a terminal.
import { count } from "@checkrein/contracts";
import { PAIRS_FILE, type ListedPair } from "@checkrein/pair-guard";
import { indent, oneLine, paint } from "../terminal.js";

const STANDINGS: Record<ListedPair["standing"], string> = {
  proven: "proven: its bites were noticed",
  failed: "unproven: a bite failed when it was last verified",
  stale: "stale: it has changed since `checkrein pairs verify`",
  "never verified": "never verified in this clone: run `checkrein pairs verify`",
  unproven: "unproven: no bite shows that it can fail",
  "co-change only": "co-change only: nothing shows that the sides agree",
};

export function showPairs(pairs: ListedPair[]): void {
  const sections = pairs.map((pair) => {
    const { id, files, authority, tiers, bites, standing, symmetric } = pair;
    const lines = [
      ...(["source", "mirror"] as const).map(
        (side) =>
          `${side}  ${pair[side].join(", ")} (${count(files[side], "file")}${authority === side ? ", the authority" : ""})`,
      ),
      `tiers   ${tiers.join(", ").replace("co-change", symmetric ? "co-change both ways" : "$&")}`,
      ...bites.map(
        ({ file, find, replace }) => `bite    ${file}: ${JSON.stringify(find)} to ${JSON.stringify(replace)}`,
      ),
    ];
    const verdict = paint(standing === "proven" ? "green" : "yellow", STANDINGS[standing]);
    return `${paint("bold", oneLine(id))}  ${verdict}\n${indent(lines.map(oneLine).join("\n"))}`;
  });
  console.log(sections.join("\n\n") || `${PAIRS_FILE} declares no pair. \`checkrein pairs scan\` proposes some.`);
}
