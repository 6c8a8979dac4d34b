import path from "node:path";
import { CONFIG_FILE, type MemorySettings } from "@checkrein/contracts";
import { readTextFile } from "@checkrein/workspace";
import { recordsOf } from "./project.js";

/** From the config in force, so that an agent's unapproved edit cannot send the lessons anywhere. */
export async function memorySettings(root: string): Promise<MemorySettings> {
  // Few configs have any, and loading what judges a config would take longer than a search.
  if (!readTextFile(path.join(root, CONFIG_FILE))?.includes("memory")) return {};
  const { configInForce } = await import("@checkrein/runtime");
  return (await configInForce(root, recordsOf(root))).memory ?? {};
}
