// What a text tells an agent to run or use, and whether that exists.
import { spawnSync } from "node:child_process";
import { REFERENCE, type Text } from "../src/plugin/texts.js";
import { BIN } from "./harness.js";

const helps = new Map<string, string>();

function helpFor(verbs: string[]) {
  const key = verbs.join(" ");
  const help = helps.get(key) ?? spawnSync(process.execPath, [BIN, ...verbs, "--help"], { encoding: "utf8" }).stdout;
  helps.set(key, help);
  return help;
}

/** The words after `checkrein` in each command line that a Markdown text has as code. */
export function commandLinesIn(markdown: string) {
  const code = [...markdown.matchAll(/```.*\n([^]*?)```|`([^`]+)`/g)].map(
    ([, block, span]) => block ?? span?.replaceAll("\n", " "),
  );
  const unquoted = code.join("\n").replace(/"[^"\n]*"|'[^'\n]*'|<[^>\n]*>/g, "VALUE");
  return [...unquoted.matchAll(/(?<![\w.-])checkrein +([^\n;&]+)/g)].map(([, rest = ""]) =>
    (rest.split(/ (?:--|\|+|#) /)[0] ?? "").split(/[\s[\]|=]+/).filter(Boolean),
  );
}

/** Each verb, sub-verb and flag in the text that the built CLI's help does not list. */
export function unknownCommandsIn(markdown: string) {
  return commandLinesIn(markdown).flatMap((words) => {
    const verbs: string[] = [];
    for (const word of words) {
      const help = helpFor(verbs);
      if (!/^[a-z][a-z-]*$/.test(word) || !/^Usage: .*\[command\]/.test(help)) break;
      if (!new RegExp(`^  ${word}[ |]`, "m").test(help)) return [["checkrein", ...verbs, word].join(" ")];
      verbs.push(word);
    }
    const flags = words.filter((word) => /^--?[a-z]/i.test(word));
    const unknown = flags.filter((flag) => !new RegExp(`^  (-\\w, )?${flag}[ ,]`, "m").test(helpFor(verbs)));
    return unknown.map((flag) => ["checkrein", ...verbs, flag].join(" "));
  });
}

/** Each `/checkrein:<command>` and `checkrein:<agent or skill>` in the text that the plugin does not have. */
export function unknownNamesIn(markdown: string, texts: readonly Text[]) {
  return [...markdown.matchAll(REFERENCE)]
    .filter(([, slash, name]) => !texts.some((text) => text.name === name && (text.kind === "command") === !!slash))
    .map(([mention]) => mention);
}
