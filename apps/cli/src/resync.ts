// A bundle of its own, which only a config with `workflow.resync` loads.
import { codex } from "@checkrein/adapters-codex";
import { resyncPlugins } from "@checkrein/adapters-codex/resync";
import { count, listSome, type Answer, type HookContext } from "@checkrein/contracts";
import { userFolderOf } from "@checkrein/workspace";

export async function resync(marketplace: string, { adapter, env }: HookContext): Promise<Answer | undefined> {
  if (adapter?.id !== codex.id) return undefined;
  const folder = userFolderOf(codex, env);
  const { status, changed, kept } = await resyncPlugins(folder, marketplace);
  const notices = [
    status === "no-plugins" &&
      `checkrein: ${folder} has no plugin from "${marketplace}". Install one, or correct "workflow.resync".`,
    changed.length > 0 &&
      `checkrein updated ${count(changed.length, "file")} in ${folder} from "${marketplace}": ${listSome(changed)}.`,
    kept.length > 0 && `checkrein kept your own ${listSome(kept)} in ${folder}.`,
  ];
  return { notice: notices.filter(Boolean).join("\n") };
}
