// Tables hold their lists as space-separated strings, which read well and cost nothing to load.

export function isAmong(word: string | undefined, list = ""): boolean {
  if (word === undefined || word === "") return false;
  for (let at = list.indexOf(word); at >= 0; at = list.indexOf(word, at + 1)) {
    if ((list[at - 1] ?? " ") === " " && (list[at + word.length] ?? " ") === " ") return !word.includes(" ");
  }
  return false;
}

/** Looks up a name that came from a command, and so may be `constructor` or the like. */
export function lookUp<Entry>(table: Readonly<Record<string, Entry>>, name: string): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** `python3.12` is `python`. `base64` stays as it is. */
export function withoutVersion(program: string): string {
  return "0123456789".includes(program.slice(-1))
    ? program.replace(/^(python|perl|ruby|php|pip)[\d.]+$/, "$1")
    : program;
}
