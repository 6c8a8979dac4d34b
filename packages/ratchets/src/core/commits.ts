import type { RatchetContext } from "@checkrein/contracts";
import { git, headCommit } from "@checkrein/workspace";

/** Null before the first commit. */
export async function headOf({ root, env }: RatchetContext): Promise<string | null> {
  return (await headCommit({ cwd: root, env })) ?? null;
}

/** Undefined for a commit that this clone lacks. */
export async function commitsSince(commit: string, { root, env }: RatchetContext): Promise<number | undefined> {
  const amount = await git(["rev-list", "--count", "--end-of-options", `${commit}..HEAD`], {
    cwd: root,
    env,
    okExits: [128],
  });
  return amount === "" ? undefined : Number(amount);
}
