import type { Config, Feature } from "@checkrein/contracts";
import type { Services } from "../services.js";
import { levelOf } from "../settings.js";
import { DUPLICATE_RULE, duplicateSymbols } from "./duplicates.js";
import { sizeLevelOf } from "./file-size.js";
import { COMMIT_RULE, EDIT_RULE, lintAfterEdit, lintBeforeCommit } from "./linters.js";
import { oversizedFiles } from "./oversized.js";

/** The rules of taste that run a program or keep a record, and so cannot be guards. */
export function tasteFeatures(config: Config, services: Services): Feature[] {
  const isOn = (id: string): boolean => levelOf(config, id) !== "off";
  return [
    ...(sizeLevelOf(config) === "off" ? [] : [oversizedFiles(services)]),
    ...(isOn(DUPLICATE_RULE) ? [duplicateSymbols(services)] : []),
    ...(isOn(COMMIT_RULE) ? [lintBeforeCommit(services)] : []),
    ...(isOn(EDIT_RULE) ? [lintAfterEdit(services)] : []),
  ];
}
