// What each kind of requirement looks for in the log, and how it is put to an agent.
import fs from "node:fs";
import path from "node:path";
import { matcherFor } from "@checkrein/contracts/globs";
import type { Requirement } from "@checkrein/contracts/workflow";
import { agentNameOf, isNamed, isTool, listOf } from "../names.js";
import { routeReferences, skillFileOf } from "../references/routing.js";
import { resolveFrom, skillKeyOf, walk, type Site } from "../references/skills.js";
import type { Entry } from "./log.js";
import type { Scene } from "./scene.js";
import { realPath, type Target } from "./targets.js";
import { frameworksNamedIn } from "./topics.js";

export interface Need {
  /** As in "a read of docs/setup.md". */
  what: string;
  /** As in "read docs/setup.md". */
  how: string;
  /** Why it may be impossible. */
  caveat?: string;
  isMetBy: (entry: Pick<Entry, "kind" | "name" | "tags">) => boolean;
}

const WILDCARD = /[*?{[]/;

/** All of them are needed. There are none where the project has nothing to ask for. */
export function needsOf(requirement: Requirement, target: Target, scene: Scene): Need[] {
  const { read, skill, references, agent, tool, run, receipt, about } = requirement;
  if (references) return referenceNeeds(target, scene);
  if (skill) return skillNeeds(requirement, scene);
  if (receipt) {
    const what = `a passing ${receipt} run`;
    const how = `run the project's ${receipt === "test" ? "tests" : "type check"} as a command of its own, with no pipe`;
    return [{ what, how, isMetBy: ({ kind, name }) => kind === "receipt" && name === receipt }];
  }
  const need = (read && readNeed(read, scene)) ?? (agent && agentNeed(agent, scene)) ?? callNeed(tool, run);
  const framework = about ? scene.frameworkOf(target) : "generic";
  return need ? [framework === "generic" ? need : aboutFramework(need, framework)] : [];
}

function readNeed(read: string | string[], scene: Scene): Need {
  const globs = listOf(read).map((glob) =>
    glob.includes("{corpus}") ? glob.replace("{corpus}", scene.corpus ?? "/\0") : glob,
  );
  const tests = globs.map((glob) => fileTest(glob, scene));
  const names = globs.map((glob) => (WILDCARD.test(glob) ? `a file that matches ${glob}` : glob)).join(" or ");
  return {
    what: `a read of ${names}`,
    how: `read ${names}`,
    ...(globs.every((glob) => isAbsent(glob, scene.at)) && {
      caveat: "there is no such file, so tell the user to correct the rule",
    }),
    isMetBy: ({ kind, name }) => kind === "read" && tests.some((test) => test(name)),
  };
}

export function isAbsent(glob: string, site: Site): boolean {
  return !WILDCARD.test(glob) && !fs.existsSync(resolveFrom(site, glob));
}

export function fileTest(glob: string, scene: Scene): (file: string) => boolean {
  const unrooted = (file: string): string => file.replaceAll("\\", "/").replace(/^\//, "");
  if (glob.startsWith("**")) return lazyMatcher(glob, unrooted);
  const absolute = resolveFrom(scene.at, glob);
  if (!WILDCARD.test(glob)) {
    const [real, key] = [realPath(absolute), skillKeyOf(absolute)];
    return (file) =>
      file === real || file.startsWith(real + path.sep) || (key !== undefined && skillKeyOf(file) === key);
  }
  const isInProject = !path.isAbsolute(glob) && !glob.startsWith("~");
  return isInProject
    ? lazyMatcher(`/${glob.replace(/^\.\//, "")}`, (file) => scene.relative(file))
    : lazyMatcher(`/${unrooted(absolute)}`, unrooted);
}

function lazyMatcher(glob: string, nameOf: (file: string) => string | undefined): (file: string) => boolean {
  let matches: ((file: string) => boolean) | undefined;
  return (file) => {
    const name = nameOf(file);
    return Boolean(name) && (matches ??= matcherFor([glob]))(name ?? "");
  };
}

function skillNeeds({ skill, file: glob }: Requirement, scene: Scene): Need[] {
  const skills = scene.skillsNamed(skill);
  const fits = glob === undefined ? (): boolean => true : matcherFor([glob]);
  const candidates = skills.flatMap(({ folder }) => {
    const main = path.join(folder, "SKILL.md");
    if (glob === undefined && fs.existsSync(main)) return main;
    return walk(folder).files.filter((file) => fits(path.relative(folder, file).replaceAll("\\", "/")));
  });
  const [first] = candidates;
  if (first === undefined) return [];
  // A linked skill is read under its real path, which need not look like a skill's.
  const homes = skills.map(({ folder }) => realPath(folder) + path.sep);
  const fileIn = (file: string): string | undefined => {
    const home = homes.find((folder) => file.startsWith(folder));
    if (home !== undefined) return file.slice(home.length).replaceAll("\\", "/");
    const [, name = "", rest] = /^([^/]+)\/(.+)$/s.exec(skillKeyOf(file) ?? "") ?? [];
    return isNamed(name, skill) ? rest : undefined;
  };
  const isMetBy: Need["isMetBy"] = ({ kind, name }) => {
    const file = kind === "read" ? fileIn(name) : undefined;
    return file !== undefined && fits(file);
  };
  return [{ what: `a read of ${scene.shown(first)}`, how: `read ${scene.shown(first)}`, isMetBy }];
}

function referenceNeeds({ file, content = "", action }: Target, scene: Scene): Need[] {
  const route = file === undefined ? null : routeReferences(action.refs ?? scene.refs, scene.shown(file), content);
  const further = route?.optional.map(({ meta }) => scene.shown(meta.filePath)).join(" and ");
  return (route?.required ?? []).map(({ meta: { filePath } }, index) => {
    const files = [filePath, skillFileOf(filePath)].flatMap((one) => one ?? []);
    const [paths, keys] = [files.map((one) => realPath(resolveFrom(scene.at, one))), files.map(skillKeyOf)];
    const isOneOf = (name: string): boolean => paths.includes(name) || keys.includes(skillKeyOf(name) ?? "");
    return {
      what: `a read of ${scene.shown(filePath)}`,
      how: `read ${scene.shown(filePath)}${further && index === 0 ? ` (${further} may help too)` : ""}`,
      isMetBy: ({ kind, name }) => kind === "read" && isOneOf(name),
    };
  });
}

function agentNeed(agent: string | string[], scene: Scene): Need {
  const names = listOf(agent).map(agentNameOf);
  const equivalents = Object.entries(scene.at.settings.equivalents ?? {})
    .filter(([name]) => isNamed(agentNameOf(name), names))
    .flatMap(([, { tools, programs }]) => [
      ...(tools ? [`call ${either(listOf(tools))}`] : []),
      ...(programs ? [`run ${either(listOf(programs))}`] : []),
    ]);
  return {
    what: `a run of the sub-agent ${either(names)}`,
    how: [`run the sub-agent of type ${either(names)}`, ...equivalents].join(", or "),
    isMetBy: ({ kind, name }) => kind === "agent" && isNamed(name, names),
  };
}

function callNeed(tool: Requirement["tool"], run: Requirement["run"]): Need | undefined {
  if (tool) {
    const names = either(listOf(tool));
    return {
      what: `a call of ${names}`,
      how: `call ${names}`,
      isMetBy: ({ kind, name }) => kind === "tool" && isTool(name, tool),
    };
  }
  const patterns = listOf(run);
  const names = either(patterns.map((pattern) => `\`${pattern}\``));
  return run === undefined
    ? undefined
    : {
        what: `a run of ${names}`,
        how: `run ${names}`,
        isMetBy: ({ kind, name }) => kind === "run" && patterns.includes(name),
      };
}

function aboutFramework({ what, how, isMetBy }: Need, framework: string): Need {
  // Of a path, only the skill's name and what follows: the project itself may be called "react-app".
  const topicsOf = ({ kind, name, tags = [] }: Pick<Entry, "kind" | "name" | "tags">): string[] =>
    kind === "read" ? frameworksNamedIn(skillKeyOf(name) ?? path.basename(name)) : tags;
  return {
    what: `${what} about ${framework}`,
    how: `${how}, naming ${framework}`,
    isMetBy: (entry) => isMetBy(entry) && topicsOf(entry).includes(framework),
  };
}

function either(names: readonly string[]): string {
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} or ${names.at(-1) ?? ""}` : names.join("");
}
