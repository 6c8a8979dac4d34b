// Tables hold their lists as space-separated strings, which read well and cost nothing to load.

export function isAmong(word: string | undefined, list = ""): boolean {
  return word !== undefined && word !== "" && !word.includes(" ") && ` ${list} `.includes(` ${word} `);
}

/** Looks up a name that came from a command, and so may be `constructor` or the like. */
export function lookUp<Entry>(table: Readonly<Record<string, Entry>>, name: string): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
