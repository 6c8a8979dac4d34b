import type { Environment } from "@checkrein/contracts";
import path from "node:path";
import { REMOTE_HOME } from "../marks.js";
import { Disk } from "./disk.js";
import { fromNative, isAtOrBelow } from "./names.js";

export type Zone = "project" | "temp" | "outside";

/** The options of a decision that say where things are. */
interface Locations {
  projectRoot?: string;
  home?: string;
  stateHome?: string;
  env?: Environment;
}

const TEMP_FOLDERS = ["/tmp", "/var/tmp", "/dev/shm"];

/** The folders that give a path its meaning. Each is looked up, with its links resolved, on first use. */
export class Places {
  readonly disk: Disk;
  /** When the decision began. */
  readonly startedAt = Date.now();
  readonly isRemote: boolean;
  readonly env: Environment;
  /** Where the action starts, as the caller named it. */
  readonly cwd: string;
  private readonly options: Locations;
  private readonly found: { project?: string; home?: string; stateHome?: string; temps?: string[] } = {};

  /** With `remoteCwd`, these are the places of another machine, where nothing can be looked up. */
  constructor(cwd: string | undefined, options: Locations, remoteCwd?: string) {
    this.options = options;
    this.isRemote = remoteCwd !== undefined;
    this.disk = new Disk(!this.isRemote);
    this.env = options.env ?? process.env;
    this.cwd = remoteCwd ?? absolute(options.projectRoot ?? ".", cwd ?? ".");
  }

  static remote(cwd: string): Places {
    return new Places(undefined, { env: {}, home: REMOTE_HOME, projectRoot: REMOTE_HOME }, cwd);
  }

  get project(): string {
    const { projectRoot } = this.options;
    return (this.found.project ??= projectRoot ? this.disk.resolve(absolute(projectRoot)) : this.findProject());
  }

  get home(): string {
    return (this.found.home ??= this.disk.resolve(this.homeAsNamed));
  }

  /** What `~` expands to. */
  get homeAsNamed(): string {
    return absolute(this.options.home || this.env.HOME || process.getBuiltinModule("node:os").homedir());
  }

  get stateHome(): string {
    const { CHECKREIN_HOME, XDG_STATE_HOME } = this.env;
    const standard = `${XDG_STATE_HOME || `${this.home}/.local/state`}/checkrein`;
    return (this.found.stateHome ??= this.disk.resolve(absolute(this.options.stateHome || CHECKREIN_HOME || standard)));
  }

  /** The innermost folder decides, so that a project or a home in a temp folder is not taken for scratch space. */
  zoneOf(resolved: string): Zone {
    const zones: [folder: string, Zone][] = [
      ["/", "outside"],
      [this.home, "outside"],
      [this.project, "project"],
      ...this.temps.filter((temp) => temp !== resolved).map((temp): [string, Zone] => [temp, "temp"]),
    ];
    const around = zones.filter(([folder]) => isAtOrBelow(resolved, folder));
    return around.sort(([a], [b]) => b.length - a.length)[0]?.[1] ?? "outside";
  }

  /** The nearest folder with a `.git`, from a resolved folder upwards. */
  repositoryOf(start: string): string | undefined {
    for (let folder = start; folder.length > 1; folder = path.posix.dirname(folder)) {
      if (this.disk.exists(`${folder}/.git`)) return folder;
    }
    return undefined;
  }

  /** File tools expand a leading `~` as a shell would. */
  fromToolPath(name: string): string {
    return name.replace(/^~(?=\/|$)/, () => this.homeAsNamed);
  }

  private get temps(): string[] {
    const { TMPDIR, TEMP, TMP } = this.env;
    return (this.found.temps ??= [...TEMP_FOLDERS, TMPDIR, TEMP, TMP].flatMap((folder) =>
      folder ? this.disk.resolve(absolute(folder)) : [],
    ));
  }

  private findProject(): string {
    const start = this.disk.resolve(this.cwd);
    return this.repositoryOf(start) ?? start;
  }
}

function absolute(...names: string[]): string {
  return fromNative(path.resolve(...names));
}
