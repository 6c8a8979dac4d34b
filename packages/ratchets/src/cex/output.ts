// A command's output, made fit to read and to commit.
import { pathToFileURL } from "node:url";
import { stripTerminalCodes, type Environment } from "@checkrein/contracts";
import { ambientSecrets, maskSecrets } from "@checkrein/workspace";

const RAW_CHARACTERS = 20_000;

/** What turbo (`web:test: `), pnpm (`apps/web test: `) and concurrently (`[web] `) put before each line. */
const LINE_PREFIX = /^(?:[a-z@./][\w@./#-]*[: ][\w:-]+:|\[[\w:@/-]+\])(?= |$)/;

/** Without colours, this machine's path to the project, or the credentials in `env`. */
export function plainOutput(output: string, { root, env }: { root: string; env: Environment }): string {
  const text = stripTerminalCodes(output.replace(/^\uFEFF/, "").replace(/\r+\n?/g, "\n"));
  const folders = [`${pathToFileURL(root).href}/`, `${root}/`, `${root}\\`];
  const relative = folders.reduce((rest, folder) => withoutFolder(rest, folder), text);
  const secrets = ambientSecrets(env).sort((a, b) => b.length - a.length);
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, "***"), relative);
}

/** Only at the start of a path: a project in `/app` may well have a `src/app/`. */
function withoutFolder(text: string, folder: string): string {
  return text.replaceAll(folder, (whole, at: number) => (/[\w.-]/.test(text.charAt(at - 1)) ? whole : ""));
}

/** The output of each task that has a line with a tool's `sign`, which must start the line but for a prefix. */
export function streamsWith(sign: RegExp, output: string): string[] {
  const lines = output.split("\n");
  const prefixes = new Set<string>();
  for (const line of lines) {
    const prefix = sign.test(line.trimStart()) ? "" : LINE_PREFIX.exec(line)?.[0];
    if (prefix !== undefined && sign.test(line.slice(prefix.length).trimStart())) prefixes.add(prefix);
  }
  const streamOf = (prefix: string): string =>
    lines.flatMap((line) => (line.startsWith(prefix) ? line.slice(prefix.length + 1) : [])).join("\n");
  return [...prefixes].map((prefix) => (prefix === "" ? output : streamOf(prefix)));
}

/** The start of the output, less what looks like a secret. A random seed only has a secret's name. */
export function rawOutput(output: string): string {
  const pieces = output.slice(0, RAW_CHARACTERS).split(/(\bseed"?[:=] ?-?\d+\b)/);
  return pieces
    .map((piece, index) => (index % 2 === 1 ? piece : maskSecrets(piece)))
    .join("")
    .slice(0, RAW_CHARACTERS);
}
