// What the plugins in Codex's cache call for in its `agents` and `prompts` folders.
import fs from "node:fs";
import path from "node:path";
import { listFolder, readTextFile, statIfPresent } from "@checkrein/workspace";

/** Codex ignores a linked agent, so those are copies. */
export type Placement = { text: string } | { link: string };

const VERSION = /^v?(\d+(?:\.\d+)*)(-[^+]+)?(?:\+.*)?$/;
/** A `path` key with a one-line string, by itself or in an inline table. */
const PATH_VALUE = /(\bpath\s*=\s*)("[^"\n]*"|'[^'\n]*')/g;

/** The folder of each plugin's newest version, by the plugin's name. */
export function newestPlugins(marketplaceFolder: string): Map<string, string> {
  const plugins = new Map<string, string>();
  for (const plugin of subfoldersOf(marketplaceFolder)) {
    const versions = subfoldersOf(plugin);
    // A version may also be a commit, or "local".
    const areNumbered = versions.every((folder) => VERSION.test(path.basename(folder)));
    const newest = versions.sort(areNumbered ? byVersion : byTime).at(-1);
    if (newest) plugins.set(path.basename(plugin), newest);
  }
  return plugins;
}

/** By path from Codex's folder. Where two plugins use one name, the first in the alphabet has it. */
export function placementsFor(plugins: ReadonlyMap<string, string>): Map<string, Placement> {
  const placements = new Map<string, Placement>();
  for (const plugin of [...plugins.values()].reverse()) {
    for (const file of filesIn(path.join(plugin, "agents"), ".toml")) {
      placements.set(`agents/${path.basename(file)}`, {
        text: withSkillPaths(readTextFile(file) ?? "", plugin, plugins),
      });
    }
    for (const file of filesIn(path.join(plugin, "commands"), ".md")) {
      placements.set(`prompts/${path.basename(file)}`, { link: file });
    }
  }
  return placements;
}

/** A path to a skill is relative to its plugin, or is that of another version or machine. Neither holds for a copy. */
function withSkillPaths(toml: string, own: string, plugins: ReadonlyMap<string, string>): string {
  return toml.replace(PATH_VALUE, (whole, key: string, quoted: string) => {
    const steps = quoted.slice(1, -1).split(/[\\/]+/);
    const at = steps.lastIndexOf("skills");
    if (at < 0) return whole;
    // As `<plugin>/skills` or `<plugin>/<version>/skills`.
    const named = steps
      .slice(Math.max(0, at - 2), at)
      .map((step) => plugins.get(step))
      .findLast(Boolean);
    const isElsewhere = /^([\\/~]|[a-z]:)/i.test(quoted.slice(1));
    const plugin = named ?? (isElsewhere ? undefined : own);
    const skill = plugin && path.join(plugin, ...steps.slice(at));
    return skill && fs.existsSync(skill) ? key + JSON.stringify(skill) : whole;
  });
}

function byVersion(a: string, b: string): number {
  // A release comes after its prereleases.
  const keyOf = (folder: string): string =>
    path.basename(folder).replace(VERSION, (_, release: string, tag?: string) => `${release} ${tag ? `0${tag}` : "1"}`);
  return keyOf(a).localeCompare(keyOf(b), "en", { numeric: true });
}

function byTime(a: string, b: string): number {
  return fs.statSync(a).mtimeMs - fs.statSync(b).mtimeMs;
}

function subfoldersOf(folder: string): string[] {
  return entriesOf(folder).filter((entry) => statIfPresent(entry)?.isDirectory());
}

function filesIn(folder: string, ending: string): string[] {
  return entriesOf(folder).filter((entry) => entry.endsWith(ending) && statIfPresent(entry)?.isFile());
}

function entriesOf(folder: string): string[] {
  const names = listFolder(folder);
  return names
    .filter((name) => !name.startsWith("."))
    .sort()
    .map((name) => path.join(folder, name));
}
