import { ANY_DEPTH, isPattern, UNKNOWN, UNSET } from "../marks.js";
import { join } from "../paths/names.js";
import type { Places } from "../paths/places.js";
import type { Budget } from "./budget.js";
import type { Effects, FileEffect } from "./effects.js";

/** What the parts of one analysis share. */
export interface Analysis {
  effects: Effects;
  places: Places;
  budget: Budget;
}

interface Reach {
  isRecursive?: boolean;
}

interface WriteDetails extends Reach {
  /** What the file then holds, in case the same command line goes on to run it. */
  content?: string;
  isAppend?: boolean;
  source?: string;
  /** A link at the path is itself replaced, and its target is left alone. */
  replacesLink?: boolean;
}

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
    this.analysis.effects.deletes.push({ ...this.effectOn(name, isRecursive, false), isMove });
    // `rm -rf "$OUT"/*` is `rm -rf /*` when nothing has set OUT.
    if (isRecursive && !isMove && name.includes(UNSET)) this.delete(name.replaceAll(UNSET, ""), { isRecursive });
  }

  write(name: string, details: WriteDetails = {}): void {
    if (name === "") return;
    const { isRecursive = false, content = UNKNOWN, isAppend = false, source, replacesLink = false } = details;
    const { effects, places, budget } = this.analysis;
    const effect = STREAM.test(name) ? undefined : this.effectOn(name, isRecursive, !replacesLink);
    if (effect) effects.writes.push({ ...effect, ...(source !== undefined && { source: this.resolve(source) }) });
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

  /** Only what the command line itself has written is known. */
  read(name: string): string {
    const { contents } = this.analysis.places.disk;
    if (contents.size === 0) return UNKNOWN;
    return this.analysis.budget.spendOn(contents.get(STREAM.test(name) ? name : this.resolve(name)) ?? UNKNOWN);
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
    const step = this.analysis.effects.runs.length;
    return { text: this.text, path, step, isRecursive: isRecursive || path.endsWith(ANY_DEPTH) };
  }
}
