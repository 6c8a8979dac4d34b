// The skills that ship with the package, and putting them where an agent finds them.
import path from "node:path";
import { badUsage, type Environment } from "@checkrein/contracts";
import { findHome, replaceFile } from "@checkrein/workspace";
import { suggest } from "../definitions/parse.js";
import { refuseLinks } from "../verbs/place-file.js";
import answerer from "./answerer.md";
import authoring from "./authoring.md";

export interface Skill {
  name: string;
  description: string;
  hosts: readonly string[];
  text: string;
}

const FOLDERS: Readonly<Record<string, string>> = { "claude-code": ".claude/skills", codex: ".codex/skills" };
const TARGETS: Readonly<Record<string, readonly string[]>> = {
  claude: ["claude-code"],
  "claude-code": ["claude-code"],
  codex: ["codex"],
  all: Object.keys(FOLDERS),
};

export function listSkills(): Skill[] {
  const skillOf = (text: string, hosts: readonly string[]): Skill => {
    const field = (key: string): string => new RegExp(`^${key}: (.*)`, "m").exec(text)?.[1] ?? "";
    return { name: field("name"), description: field("description"), hosts, text };
  };
  return [skillOf(authoring, Object.keys(FOLDERS)), skillOf(answerer, ["claude-code"])];
}

export interface InstallOptions {
  /** Under `cwd`, and not under the home. */
  project?: boolean;
  /** This very folder, in place of the host's own. */
  dir?: string;
  /** Only this skill. */
  name?: string;
  cwd?: string;
  env?: Environment;
}

/** `target` is `claude`, `claude-code`, `codex` or `all`. Returns the files, each of which replaces an earlier copy. */
export function installSkills(
  target: string,
  { project = false, dir, name, cwd = ".", env = process.env }: InstallOptions = {},
): string[] {
  const hosts = Object.hasOwn(TARGETS, target) ? TARGETS[target] : undefined;
  if (!hosts) throw badUsage(`"${target}" must be one of ${Object.keys(TARGETS).join(", ")}.`);
  const offered = listSkills().filter((skill) => skill.hosts.some((host) => hosts.includes(host)));
  const skills = offered.filter((skill) => (name ?? skill.name) === skill.name);
  if (skills.length === 0) {
    throw badUsage(
      `There is no skill "${name ?? ""}" for ${target}.${suggest(
        name ?? "",
        offered.map((one) => one.name),
      )}`,
    );
  }
  const files = new Map<string, string>();
  for (const skill of skills) {
    for (const host of skill.hosts.filter((one) => hosts.includes(one))) {
      const folder =
        dir === undefined ? path.resolve(project ? cwd : findHome(env), FOLDERS[host] ?? "") : path.resolve(cwd, dir);
      refuseLinks(folder, `${skill.name}/SKILL.md`);
      files.set(path.join(folder, skill.name, "SKILL.md"), skill.text);
    }
  }
  for (const [file, text] of files) replaceFile(file, text);
  return [...files.keys()];
}
