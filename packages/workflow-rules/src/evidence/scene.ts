import fs from "node:fs";
import path from "node:path";
import type { Pipeline, RefMeta, WorkflowSettings } from "@checkrein/contracts/workflow";
import { detectFramework } from "@checkrein/policy-core/frameworks";
import { inProject } from "../code-files.js";
import { isNamed } from "../names.js";
import { findSkills, resolveFrom, type Site } from "../references/skills.js";
import type { Entry } from "./log.js";
import { realPath, type Target } from "./targets.js";

export interface Circumstances extends Site {
  settings: WorkflowSettings;
  /** Epoch milliseconds. */
  now: number;
  /** Unset for the lead. */
  agent?: { id?: string; type?: string };
  /** The pipeline whose rules are being judged. */
  pipeline?: Pipeline;
  readLog: () => Entry[];
  readRefs: (folders: string[]) => RefMeta[];
}

/** All that a rule can look at. Nothing is read until a rule asks, and then only once. */
export class Scene {
  readonly at: Circumstances;
  #entries: Entry[] | undefined;
  #skills: Map<string, string> | undefined;
  #refs: RefMeta[] | undefined;
  #realRoot: string | undefined;
  readonly #frameworks = new Map<Target, string>();

  constructor(circumstances: Circumstances) {
    this.at = circumstances;
  }

  /** Oldest first. In a pipeline, only the agent's own and the person's prompts. */
  get entries(): readonly Entry[] {
    const { pipeline, agent, readLog } = this.at;
    return (this.#entries ??= readLog()
      .filter(({ kind, agentId }) => !pipeline || kind === "prompt" || agentId === agent?.id)
      .sort((a, b) => a.at - b.at));
  }

  get variant(): string | undefined {
    return this.entries.find(({ kind, name }) => kind === "pipeline" && name === this.at.pipeline?.id)?.tags?.[0];
  }

  get corpus(): string | undefined {
    const place = this.at.settings.references?.corpus;
    const folder = place === undefined ? undefined : resolveFrom(this.at, place);
    return folder !== undefined && fs.existsSync(folder) ? realPath(folder) : undefined;
  }

  get refs(): readonly RefMeta[] {
    const { folders, skills } = this.at.settings.references ?? {};
    return (this.#refs ??= this.at.readRefs(
      folders?.map((folder) => resolveFrom(this.at, folder)) ??
        this.skillsNamed(skills).map(({ folder }) => path.join(folder, "references")),
    ));
  }

  skillsNamed(patterns: string | string[] | undefined): { name: string; folder: string }[] {
    if (patterns === undefined) return [];
    this.#skills ??= findSkills(this.at, this.at.settings.references);
    return [...this.#skills].flatMap(([name, folder]) => (isNamed(name, patterns) ? { name, folder } : []));
  }

  /** Undefined for a file outside the project. */
  relative(file: string): string | undefined {
    if (!path.isAbsolute(file)) return undefined;
    return inProject((this.#realRoot ??= realPath(this.at.root)), file) ?? inProject(this.at.root, file);
  }

  /** As it should appear in a message. */
  shown(file: string): string {
    return this.relative(file) ?? file;
  }

  frameworkOf(target: Target): string {
    const { file, content = "", action } = target;
    if (action.framework && action.framework !== "generic") return action.framework;
    if (file === undefined) return "generic";
    // An Edit's few lines seldom show what kind of file it is.
    const known =
      this.#frameworks.get(target) ??
      detectFramework(file, `${target.tool === "Edit" ? textOf(file) : ""}\n${content}`, this.at.root);
    this.#frameworks.set(target, known);
    return known;
  }
}

const LARGEST_BYTES = 5 * 1024 * 1024;

/** Empty for anything but a file of a sane size. */
export function textOf(file: string): string {
  const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
  return stats?.isFile() && stats.size <= LARGEST_BYTES ? fs.readFileSync(file, "utf8") : "";
}
