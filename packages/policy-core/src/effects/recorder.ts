import { declaring } from "../credentials/declared.js";
import { isCredentialFile } from "../credentials/well-known.js";
import { ANY_DEPTH, isLiteral, isPattern, scrambled, UNKNOWN, UNSET, withoutMarks } from "../marks.js";
import { join } from "../paths/names.js";
import { relate } from "../paths/patterns.js";
import type { Places } from "../paths/places.js";
import type { Secret } from "../types.js";
import { MAX_COMMAND_BYTES, type Budget } from "./budget.js";
import type { Effects, Exposure, FileEffect, WayOfWriting } from "./effects.js";
import type { Sources } from "./sources.js";

/** What the parts of one analysis share. */
export interface Analysis {
  effects: Effects;
  places: Places;
  budget: Budget;
  sources: Sources;
  secrets: readonly Secret[];
  /** The script files and package scripts that are being followed, outermost first. */
  scripts: string[];
}

interface Reach {
  isRecursive?: boolean;
}

interface WriteDetails extends Reach {
  /** What the file then holds, in case the same command line goes on to run it. */
  content?: string;
  way?: WayOfWriting;
  isAppend?: boolean;
  source?: string;
  /** A link at the path is itself replaced, and its target is left alone. */
  replacesLink?: boolean;
  isErasure?: boolean;
}

/** Installed tools and generated launchers, which are long, and nobody's way to slip a command by. */
const NOT_READ =
  /^\/(usr|s?bin|opt|etc|nix|snap|proc|sys)\/|\/(node_modules|\.?venv|\.nvm|\.cargo|\.sdkman|\.asdf|\.oh-my-zsh)\/|\/(gradlew|mvnw|configure|config\.status|libtool|activate|conda\.sh|\.(ba|z)shrc|\.\w*profile)$/;
const SCRIPT_START_BYTES = 256;

const STREAM = /^\/dev\/(null|zero|tty|std(in|out|err)|fd\/\d+)$/;

/** Records what one command does to files, taking their names as that command wrote them. */
export class Recorder {
  private readonly analysis: Analysis;
  private readonly text: string;
  private readonly cwd: string;

  constructor(analysis: Analysis, text: string, cwd: string) {
    this.analysis = analysis;
    this.text = text;
    this.cwd = cwd;
  }

  delete(name: string, { isRecursive = false, isMove = false }: Reach & { isMove?: boolean } = {}): void {
    if (name === "") return;
    const effect = this.effectOn(name, isRecursive, false);
    const { effects, places, budget } = this.analysis;
    effects.deletes.push({ ...effect, isMove });
    // Deleting what the line has moved is deleting the original.
    budget.spend(places.disk.moves.size);
    for (const [moved, path] of isMove ? [] : places.disk.moves) {
      const relation = relate(effect.path, moved);
      if (relation !== "same" && !(relation === "above" && effect.isRecursive)) continue;
      effects.deletes.push({ ...effect, path, isMove, isRecursive: places.disk.isFolder(path) });
    }
    // `rm -rf "$OUT"/*` is `rm -rf /*` when nothing has set OUT.
    if (isRecursive && !isMove && name.includes(UNSET)) this.delete(name.replaceAll(UNSET, ""), { isRecursive });
  }

  move(name: string, target: string): void {
    const { moves } = this.analysis.places.disk;
    const path = this.resolve(name, false);
    this.delete(name, { isRecursive: true, isMove: true });
    moves.set(this.resolve(target, false), moves.get(path) ?? path);
    moves.delete(path);
  }

  write(name: string, details: WriteDetails = {}): void {
    if (name === "") return;
    const { isRecursive = false, isAppend = false, source, replacesLink = false } = details;
    // An edit may well leave in the file what it held.
    const content = details.content ?? scrambled(this.read(name));
    const { effects, places, budget, sources } = this.analysis;
    if (/^\/dev\/(tty|std(out|err)|fd\/[12])$/.test(name)) sources.stderr.push(content);
    const effect = STREAM.test(name) ? undefined : this.effectOn(name, isRecursive, !replacesLink);
    if (effect)
      effects.writes.push({
        ...effect,
        way: details.way,
        isErasure: details.isErasure,
        ...(source !== undefined && { source: this.resolve(source) }),
      });
    else if (!name.startsWith("/dev/fd/")) return;
    places.disk.contents.set(
      effect?.path ?? name,
      budget.spendOn(isAppend ? `${this.read(name)}\n${content}` : content),
    );
  }

  changeAccess(name: string, { isRecursive = false }: Reach = {}): void {
    if (name !== "") this.analysis.effects.accessChanges.push(this.effectOn(name, isRecursive, true));
  }

  redirectFrom(name: string): string {
    if (!STREAM.test(name)) this.analysis.effects.inputs.push(this.effectOn(name, false, true));
    return this.read(name);
  }

  /** What the line itself has written there, or else a tag for the file's content. */
  read(name: string, { isRecursive = false }: Reach = {}): string {
    const { places, effects, sources, budget } = this.analysis;
    const { contents } = places.disk;
    if (name === "" || STREAM.test(name)) return budget.spendOn(contents.get(name) ?? UNKNOWN);
    const file = this.effectOn(name, isRecursive, true);
    return budget.spendOn(contents.get(file.path) ?? sources.tag({ owner: effects, file }));
  }

  /** Reads a file for a program that gives its content out. */
  expose(name: string, use: Reach & Partial<Pick<Exposure, "how" | "destination" | "isSearchTool">> = {}): string {
    const { isRecursive = false, how = "prints", destination, isSearchTool } = use;
    const { effects, secrets } = this.analysis;
    if (secrets.length > 0 && name !== "" && !STREAM.test(name)) {
      const target = destination === undefined ? undefined : this.resolve(destination);
      effects.exposures.push({ ...this.effectOn(name, isRecursive, true), how, destination: target, isSearchTool });
    }
    return this.read(name, use);
  }

  /** The same for the files that are redirected or piped into such a program. */
  exposeInput(stdin: string, how: Exposure["how"] = "prints"): string {
    const { effects, sources } = this.analysis;
    effects.exposures.push(...sources.filesIn(stdin, effects).map((file) => ({ ...file, how })));
    return stdin;
  }

  /** A text in which commands' output and the content of some files have become unknown. */
  withoutContentOf(text: string, isHidden: (path: string) => boolean): string {
    return scrambled(this.analysis.sources.keepFiles(text, ({ path }) => !isHidden(path)));
  }

  /** Records that the files whose content is in a text go to another machine. */
  send(content: string): void {
    const { effects, sources } = this.analysis;
    effects.sends.push(...sources.filesIn(content, effects).map((file) => ({ ...file, text: this.text })));
  }

  /** The text of a script, if the line wrote it or it is on disk and starts as `isWanted` asks. */
  readScript(name: string, isWanted?: (start: string) => boolean): string {
    return this.scriptIn(this.read(name), isWanted);
  }

  /** Where a text is just the content of a file on disk, reads that. A credential is never opened. */
  scriptIn(content: string, isWanted?: (start: string) => boolean): string {
    const { effects, sources, places } = this.analysis;
    const [file] = content.trim().length === 1 ? sources.filesIn(content, effects) : [];
    if (!file || !isLiteral(file.path)) return content;
    const { path } = file;
    const isInstalled = NOT_READ.test(
      places.zoneOf(path) === "project" ? `.${path.slice(places.project.length)}` : path,
    );
    if (isInstalled || this.isCredential(path)) return UNKNOWN;
    if (isWanted && !isWanted(places.disk.textOf(path, SCRIPT_START_BYTES)?.text ?? "")) return UNKNOWN;
    const script = places.disk.textOf(path, MAX_COMMAND_BYTES);
    if (!script?.isCut) return script ? withoutMarks(script.text) : UNKNOWN;
    effects.gaps.push({ text: this.text, problem: "runs a script that is longer than 256 KiB" });
    return UNKNOWN;
  }

  isCredential(name: string): boolean {
    const { places, secrets } = this.analysis;
    const path = this.resolve(name);
    return (
      isCredentialFile(path, places.home) || declaring({ path, isRecursive: false }, secrets, places) !== undefined
    );
  }

  makeFolder(name: string): void {
    this.analysis.places.disk.addFolder(this.resolve(name));
  }

  makeLink(name: string, target: string): void {
    this.analysis.places.disk.addLink(this.resolve(name, false), target);
  }

  isFolder(name: string): boolean {
    return this.analysis.places.disk.isFolder(this.resolve(name));
  }

  resolve(name: string, followsLink = true): string {
    const path = this.analysis.budget.spendOn(join(this.cwd, name));
    // The rules will compare it with many paths, which costs more for a pattern.
    this.analysis.budget.spend(path.split("/").length + (isPattern(path) ? 20 + path.length / 2 : 0));
    return this.analysis.places.disk.resolve(path, followsLink);
  }

  private effectOn(name: string, isRecursive: boolean, followsLink: boolean): FileEffect {
    const path = this.resolve(name, followsLink);
    const { effects, scripts } = this.analysis;
    return {
      text: this.text,
      script: scripts.at(-1),
      path,
      step: effects.runs.length,
      isRecursive: isRecursive || path.endsWith(ANY_DEPTH),
    };
  }
}
