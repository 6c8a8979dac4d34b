// The named agents that a node may use: the project's, the user's, and our plugin's.
import fs from "node:fs";
import path from "node:path";
import { claudeCode } from "@checkrein/adapters-claude";
import type { KnownAgent } from "@checkrein/graph-compiler";
import { findHome, readTextFile, statIfPresent } from "@checkrein/workspace";
import { bundledTexts } from "../plugin/texts.js";

export interface NamedAgent extends KnownAgent {
  instructions: string;
}

/** Claude Code's own, which have no file. */
const BUILT_IN = ["general-purpose", "Explore", "Plan"];

/** Reads the folders once, and only if it is asked. */
export function agentFinder(root: string): (agentType: string) => NamedAgent | undefined {
  let theirs: NamedAgent[] | undefined;
  let ours: NamedAgent[] | undefined;
  return (agentType) => {
    theirs ??= [root, findHome(process.env)].flatMap((folder) =>
      agentsIn(path.join(folder, claudeCode.folder, "agents")),
    );
    ours ??= bundledTexts().flatMap(({ kind, name, source }) =>
      kind === "agent" ? { ...parseAgent(source, name), name: `checkrein:${name}` } : [],
    );
    const plain = agentType.replace(/^(?:checkrein|fluxpoint):/, "");
    const all = [...theirs, ...ours, ...BUILT_IN.map((name) => ({ name, instructions: "" }))];
    // `init --skills` puts ours in the project, where they work without the plugin.
    const [found] = [`checkrein-${plain}`, `checkrein:${plain}`].flatMap(
      (wanted) => all.find(({ name }) => name === wanted) ?? [],
    );
    return (plain === agentType ? all.find(({ name }) => name === agentType) : undefined) ?? found;
  };
}

function agentsIn(folder: string): NamedAgent[] {
  const files = statIfPresent(folder)?.isDirectory()
    ? fs.readdirSync(folder, { recursive: true, encoding: "utf8" })
    : [];
  return files
    .filter((file) => file.endsWith(".md"))
    .sort()
    .map((file) => parseAgent(readTextFile(path.join(folder, file)) ?? "", path.basename(file, ".md")));
}

function parseAgent(source: string, fileName: string): NamedAgent {
  const [, header = "", body = source] = /^\ufeff?---\s*\n(.*?)\n---\s*\n?(.*)$/s.exec(source) ?? [];
  const field = (key: string): string | undefined => new RegExp(`^${key}: *["']?([^\\s"']+)`, "m").exec(header)?.[1];
  return { name: field("name") ?? fileName, contract: field("contract"), instructions: body.trim() };
}
