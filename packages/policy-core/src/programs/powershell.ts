// PowerShell is not parsed. Each simple command in it is judged as if a POSIX shell had started it.
import { UNKNOWN } from "../marks.js";
import { isAmong } from "../words.js";
import type { Call } from "./call.js";

export function powershell({ args, start, effects, origin }: Call): string | undefined {
  const at = args.findIndex((arg) => /^-c(ommand)?$/i.test(arg));
  if (at < 0) return undefined;
  const commands: string[][] = [[]];
  for (const [token] of args
    .slice(at + 1)
    .join(" ")
    .matchAll(/"[^"]*"|'[^']*'|[;|&\n(){}]|[^\s;|&(){}]+/g)) {
    if (/^[;|&\n(){}]$/.test(token)) commands.push([]);
    else commands.at(-1)?.push(token.replace(/^(["'])(.*)\1$/s, "$2").replaceAll("\\", "/"));
  }
  const words = commands.flat().map((word) => word.toLowerCase());
  const fetches = (word: string): boolean =>
    isAmong(word, "irm iwr invoke-restmethod invoke-webrequest curl") || word.endsWith(".downloadstring");
  if (words.some((word) => isAmong(word, "iex invoke-expression")) && words.some(fetches))
    effects.downloadRuns.push({ text: origin });
  return commands.map((argv) => start(argv)).join("") + UNKNOWN;
}
