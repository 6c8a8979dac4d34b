// The commands, agents and skills, as they are written in apps/plugin: in Claude Code's layout.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { CheckreinError } from "@checkrein/contracts";

export interface Text {
  kind: "command" | "agent" | "skill";
  name: string;
  description: string;
  /** It writes or has effects, so only a person may start it. */
  isExplicit: boolean;
  body: string;
  /** The whole file. */
  source: string;
}

/** Contents by path. */
export type Files = Record<string, string>;

/** How one text names another: `/checkrein:<command>`, or `checkrein:<agent or skill>`. */
export const REFERENCE = /(\/?)\bcheckrein:([a-z]+(?:-[a-z]+)*)/g;

const FOLDERS = { command: "commands", agent: "agents", skill: "skills" };

export function fileOf(kind: Text["kind"], name: string): string {
  return `${FOLDERS[kind]}/${name}${kind === "skill" ? "/SKILL" : ""}.md`;
}

/** Those that the build put beside the CLI. */
export function bundledTexts(): Text[] {
  return readTexts(fileURLToPath(new URL("plugin", import.meta.url)));
}

export function readTexts(plugin: string): Text[] {
  return (["command", "agent", "skill"] as const).flatMap((kind) =>
    fs
      .readdirSync(path.join(plugin, FOLDERS[kind]))
      .filter((entry) => !entry.startsWith("."))
      .sort()
      .map((entry) => readText(plugin, kind, path.basename(entry, ".md"))),
  );
}

function readText(plugin: string, kind: Text["kind"], name: string): Text {
  const file = path.join(plugin, fileOf(kind, name));
  const source = fs.readFileSync(file, "utf8");
  const [, header = "", body = ""] = /^---\n(.*?)\n---\n+(.*)$/s.exec(source) ?? [];
  const description = /^description: (\w.*)$/m.exec(header)?.[1];
  if (description === undefined || /: | #/.test(description)) {
    const problem = 'must start with front matter that has a description: one line of plain text, without ": " or " #"';
    throw new CheckreinError("CHECKREIN_BAD_FILE", `${file} ${problem}.`);
  }
  return { kind, name, description, isExplicit: /^disable-model-invocation: true$/m.test(header), body, source };
}
