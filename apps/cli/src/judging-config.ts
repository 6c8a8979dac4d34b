import { CONFIG_FILE, type Config } from "@checkrein/contracts";
import { configAtCommit, configInForce, unapprovedConfig } from "@checkrein/runtime";
import { recordsOf } from "./project.js";

/** A branch is judged by its base's config, so that it cannot loosen the rules that it is held to. */
export async function configFor(root: string, base: string | undefined): Promise<Config> {
  const fromBase = base === undefined ? undefined : await configAtCommit(root, base);
  if (fromBase) return fromBase;
  if (base !== undefined) console.error(`The base has no ${CONFIG_FILE}, so this branch's own applies.`);

  const config = await configInForce(root, recordsOf(root));
  if (unapprovedConfig(root, recordsOf(root))) {
    console.error(
      `An agent changed ${CONFIG_FILE} without approval, so the earlier checks apply. \`checkrein approve\` shows the change.`,
    );
  }
  return config;
}
