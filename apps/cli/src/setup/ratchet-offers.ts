import fs from "node:fs";
import path from "node:path";
import { PROJECT_FOLDER } from "@checkrein/contracts";
import { listVisibleFiles } from "@checkrein/workspace";

const OFFERS = [
  {
    files: /\.(tsx?|rs|ak|dfy|lean|thy|tla)$|(^|\/)_(Coq|Rocq)Project$/,
    armedBy: "proof-baseline.json",
    text: "To keep types and proofs from getting weaker too, run `checkrein ratchet baseline`.",
  },
  {
    files: /\.ak$/,
    armedBy: "attacks.json",
    text: "To require a test for each known attack on Cardano contracts, run `checkrein ratchet baseline attacks`.",
  },
];

/** What `init` says of the ratchets that would apply. It arms none, since that records the project as it is. */
export async function ratchetOffers(root: string): Promise<string[]> {
  const paths = await listVisibleFiles({ cwd: root });
  return OFFERS.filter(
    ({ files, armedBy }) =>
      paths.some((file) => files.test(file)) && !fs.existsSync(path.join(root, PROJECT_FOLDER, armedBy)),
  ).map(({ text }) => text);
}
