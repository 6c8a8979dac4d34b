// Reads the PRD files. Agents write them, so what is wrong with one is a value, and spoils only what rests on it.
import path from "node:path";
import { clip, describeError } from "@checkrein/contracts";
import { hasErrorCode, readExactFile, resolveInside } from "@checkrein/workspace";
import { inProject } from "../code-files.js";
import { REPORTS, ROUTER, TASKS, isAtOrBelow, isPlainName, reportFile, usualTaskFile } from "./layout.js";

export type JsonObject = Record<string, unknown>;

/** With neither `data` nor `problem`, the file is not there. */
export interface PrdFile {
  /** Relative to the PRD folder. */
  name: string;
  text?: string;
  data?: JsonObject;
  /** A sentence that names the file. */
  problem?: string;
}

/** One agent's part of one task. */
export interface Assignment {
  task: string;
  agent: string;
  files: string[];
  subTasks: { name: string; isValidated: boolean }[];
  isValidated: boolean;
  /** Its sub-tasks were all validated, and have been dropped. */
  isCompacted: boolean;
}

export interface Task {
  name: string;
  /** As the router has it. */
  status: string | undefined;
  file: PrdFile;
  assignments: Assignment[];
}

/** A file with no `$version` is of the first format. A plain `version` may be a note of the lead's. */
const FORMAT_VERSION = 1;

export const VALIDATED = "validated";
export const VALIDATED_AT = "validated-at";
export const SUB_TASKS = "sub-tasks";

/** The PRD files as they are now. Each is read at most once. */
export class Prd {
  /** A real path. */
  readonly folder: string;
  readonly router: PrdFile;
  readonly tasks: Task[];
  readonly #reports = new Map<string, PrdFile>();

  constructor(folder: string) {
    this.folder = folder;
    this.router = this.#read(ROUTER);
    // Beside the tasks, a router may hold such keys as `$schema`.
    this.tasks = Object.entries(this.router.data ?? {}).flatMap(([name, entry]) =>
      isObject(entry) ? this.#readTask(name, entry) : [],
    );
  }

  get assignments(): Assignment[] {
    return this.tasks.flatMap((task) => task.assignments);
  }

  reportOf(agent: string): PrdFile {
    const report = this.#reports.get(agent) ?? this.#read(reportFile(agent));
    this.#reports.set(agent, report);
    return report;
  }

  pathOf(name: string): string {
    return path.join(this.folder, name);
  }

  #readTask(name: string, entry: JsonObject): Task {
    const status = statusOf(entry);
    const unusable = (file: string, problem: string): Task => ({
      name,
      status,
      file: { name: file, problem },
      assignments: [],
    });
    const where = `${ROUTER}: ${JSON.stringify(name)}`;
    if (!isPlainName(name)) return unusable(ROUTER, `${where} cannot name a task. Use a short name with no slash.`);
    const pointer = entry.prd ?? usualTaskFile(name);
    const target = typeof pointer === "string" ? taskFileAt(this.folder, pointer) : undefined;
    if (target === undefined) {
      const example = `{ "prd": "${usualTaskFile(name)}", "status": "assigned" }`;
      return unusable(ROUTER, `${where} must name a file in ${TASKS}/, outside ${REPORTS}/, as in ${example}.`);
    }

    const file = this.#read(target);
    const entries = Object.entries(file.data ?? {});
    const [fault] = entries.flatMap(([agent, part]) => faultIn(agent, part) ?? []);
    if (fault !== undefined) return unusable(target, `${target}: ${fault}`);
    // Beside the agents, a task file may hold notes of the lead's own, such as a title.
    const assignments = entries.flatMap(([agent, part]) => (isAssignment(part) ? toAssignment(name, agent, part) : []));
    return { name, status, file, assignments };
  }

  #read(name: string): PrdFile {
    let text: string | undefined;
    try {
      const file = this.pathOf(name);
      // Ownership goes by real paths, so whoever could write a link's target would own the file.
      if (resolveInside(this.folder, name)?.toLowerCase() !== file.toLowerCase())
        return { name, problem: `${name} is reached through a link. Put the file itself there.` };
      text = readExactFile(file);
      if (text === undefined) return { name };
      const data: unknown = JSON.parse(text.replace(/^\uFEFF/, ""));
      if (Number(memberOf(data, "$version")) > FORMAT_VERSION)
        return { name, problem: `${name} was written by a newer checkrein. Upgrade this one.` };
      return isObject(data) ? { name, text, data } : { name, problem: `${name} must hold a JSON object.` };
    } catch (error) {
      if (error instanceof SyntaxError) {
        const hint = text?.includes("\u00a0") ? " Replace each non-breaking space with a plain one." : "";
        return { name, problem: `${name} is not valid JSON: ${clip(error.message, 200)}.${hint}` };
      }
      if (!hasErrorCode(error, "CHECKREIN_BAD_FILE", "EACCES", "ELOOP", "ENAMETOOLONG", "ENOENT")) throw error;
      return { name, problem: `${name} cannot be read: ${describeError(error)}` };
    }
  }
}

/** A member of an object that came from a file, whose keys may be such as `constructor`. */
export function memberOf(value: unknown, key: string): unknown {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function statusOf(value: unknown): string | undefined {
  const status = memberOf(value, "status");
  return typeof status === "string" ? status : undefined;
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined unless it is a file that only the lead may write. */
function taskFileAt(folder: string, pointer: string): string | undefined {
  const name = inProject(folder, path.resolve(folder, pointer.replaceAll("\\", "/")));
  const isLeads = name?.startsWith(`${TASKS}/`) && !isAtOrBelow(name, REPORTS) && !name.includes("\0");
  return isLeads ? name : undefined;
}

function isAssignment(part: unknown): part is JsonObject {
  return ["files", SUB_TASKS, VALIDATED_AT].some((key) => memberOf(part, key) !== undefined);
}

function faultIn(agent: string, part: unknown): string | undefined {
  if (!isAssignment(part)) return undefined;
  const name = JSON.stringify(agent);
  if (!isPlainName(agent)) return `${name} cannot name an agent. Use a short name with no slash.`;
  const { files = [], [SUB_TASKS]: subTasks = {} } = part;
  if (!Array.isArray(files) || files.some((file) => typeof file !== "string"))
    return `the "files" of ${name} must be a list of paths.`;
  if (!isObject(subTasks) || !Object.values(subTasks).every(isObject))
    return `the "${SUB_TASKS}" of ${name} must be such as { "login": { "status": "assigned" } }.`;
  return undefined;
}

function toAssignment(task: string, agent: string, part: JsonObject): Assignment {
  const { files, [SUB_TASKS]: listed } = part;
  const subTasks = Object.entries(isObject(listed) ? listed : {}).map(([name, subTask]) => ({
    name,
    isValidated: statusOf(subTask) === VALIDATED,
  }));
  const isValidated = statusOf(part) === VALIDATED;
  const isCompacted = isValidated && subTasks.length === 0 && typeof part[VALIDATED_AT] === "string";
  return { task, agent, files: Array.isArray(files) ? files.map(String) : [], subTasks, isValidated, isCompacted };
}
