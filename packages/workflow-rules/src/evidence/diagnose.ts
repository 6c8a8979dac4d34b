import fs from "node:fs";
import { CONFIG_FILE, type Config, type WiringProblem } from "@checkrein/contracts";
import { listOf } from "../names.js";
import { resolveFrom, type Site } from "../references/skills.js";
import { settingsOf } from "../settings.js";
import { requirementsIn } from "./earning.js";
import { isAbsent } from "./needs.js";

/** The files and folders that a config's evidence rules rely on, and that are not there. */
export function diagnoseEvidence(config: Config, site: Site): WiringProblem[] {
  const settings = settingsOf(config);
  const { folders = [], corpus } = settings.references ?? {};
  const files = requirementsIn(settings).flatMap(({ read }) => listOf(read).filter((glob) => isAbsent(glob, site)));
  const fix = `Create it, or correct "workflow" in ${CONFIG_FILE}.`;
  return [
    ...files.map((file) => ({ what: `An evidence rule requires a read of ${file}, which does not exist.`, fix })),
    ...[...folders, ...listOf(corpus)]
      .filter((folder) => !fs.existsSync(resolveFrom(site, folder)))
      .map((folder) => ({ what: `The folder of references ${folder} does not exist.`, fix })),
  ];
}
