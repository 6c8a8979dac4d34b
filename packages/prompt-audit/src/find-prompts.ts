import fs from "node:fs";
import path from "node:path";
import { WORK_PROMPT_FILE, badUsage } from "@checkrein/contracts";
import { hasErrorCode, statIfPresent } from "@checkrein/workspace";

const PROMPT_FILE = /\.(?:md|txt)$/i;
/** Within a folder. Licences shout by custom. */
const SKIPPED = /^(?:node_modules|\.git|licen[cs]e\.(?:md|txt))$/i;
const PROMPT_FOLDERS = ["agents", "commands", "skills", "prompts", "templates"];

/** Those of the usual places for prompts that exist. `agentFolders` are such as `.claude`; all are relative to `root`. */
export function usualPlaces(
  root: string,
  agentFolders: readonly string[],
  instructionFiles: readonly string[],
): string[] {
  const folders = [".", ".agents", ...agentFolders].flatMap((parent) =>
    PROMPT_FOLDERS.map((name) => `${parent}/${name}`),
  );
  return [...folders, ...instructionFiles, "SKILL.md", WORK_PROMPT_FILE]
    .map((place) => path.resolve(root, place))
    .filter((place) => fs.existsSync(place));
}

/** The `.md` and `.txt` files at or below these absolute paths. One that links make reachable twice is listed once. */
export function findPrompts(places: readonly string[]): string[] {
  const files: string[] = [];
  const seen = new Set<string>();
  const visit = (place: string): void => {
    const stats = statUnlessBroken(place);
    const real = stats && fs.realpathSync.native(place);
    if (!real || seen.has(real) || !(stats.isDirectory() || (stats.isFile() && PROMPT_FILE.test(place)))) return;
    seen.add(real);
    if (stats.isFile()) files.push(place);
    const names = stats.isDirectory() ? fs.readdirSync(place).sort() : [];
    for (const name of names) if (!SKIPPED.test(name)) visit(path.join(place, name));
  };
  for (const place of places) {
    const stats = statUnlessBroken(place);
    if (!stats?.isDirectory() && !(stats && PROMPT_FILE.test(place))) {
      const problem = stats ? "is not a prompt" : "does not exist";
      throw badUsage(`${place} ${problem}. Name a folder, or a .md or .txt file.`);
    }
    visit(place);
  }
  return files;
}

function statUnlessBroken(place: string): fs.Stats | undefined {
  try {
    return statIfPresent(place);
  } catch (error) {
    if (hasErrorCode(error, "ELOOP")) return undefined;
    throw error;
  }
}
