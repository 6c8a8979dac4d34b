import { MAX_TAGS, tagFor, tagsIn } from "../marks.js";
import { OverBudget } from "./budget.js";
import type { Effects, FileEffect, Run } from "./effects.js";

/** `owner` is the machine that the file or the command is on. */
type Source = { owner: Effects } & ({ file: FileEffect } | { run: Run });

/** Follows content from where it is read to where it ends up, by a tag that stands in for it. */
export class Sources {
  /** What goes to the error stream, which no pipe or substitution takes. */
  readonly stderr: string[] = [];
  private readonly all: Source[] = [];
  private readonly tags = new Map<Effects, Map<string, string>>();

  tag(source: Source): string {
    const key = "file" in source ? `${source.file.path}\0${source.file.isRecursive}` : source.run.text;
    const known = this.tags.get(source.owner) ?? new Map<string, string>();
    this.tags.set(source.owner, known);
    let tag = known.get(key);
    if (tag === undefined) {
      if (this.all.length === MAX_TAGS) throw new OverBudget();
      known.set(key, (tag = tagFor(this.all.push(source) - 1)));
    }
    return tag;
  }

  /** The files of one machine whose content is in a text. */
  filesIn(text: string, owner: Effects): FileEffect[] {
    return this.sourcesIn(text).flatMap((source) => ("file" in source && source.owner === owner ? source.file : []));
  }

  /** Of the tags in a text, those of the files that pass a test. */
  keepFiles(text: string, isKept: (file: FileEffect) => boolean): string {
    const kept = tagsIn(text).filter((index) => {
      const source = this.all[index];
      return source !== undefined && "file" in source && isKept(source.file);
    });
    return kept.map(tagFor).join("");
  }

  /** Records what the whole action prints. */
  print(stdout: string): void {
    for (const source of this.sourcesIn(stdout + this.stderr.join(""))) {
      if ("file" in source) source.owner.prints.push(source.file);
      else source.owner.emits.push(source.run);
    }
  }

  private sourcesIn(text: string): Source[] {
    return tagsIn(text).flatMap((index) => this.all[index] ?? []);
  }
}
