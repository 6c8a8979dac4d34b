import { toolKindOf } from "@checkrein/adapters-core";

type Names = string | readonly string[];

export function listOf(names: Names | undefined): readonly string[] {
  return typeof names === "string" ? [names] : (names ?? []);
}

/** Whether the whole of a name matches one of the patterns, in which `*` stands for any text. Case is ignored. */
export function isNamed(name: string, patterns: Names | undefined): boolean {
  return listOf(patterns).some((pattern) => {
    if (!pattern.includes("*")) return pattern.toLowerCase() === name.toLowerCase();
    const parts = pattern.split("*").map((part) => part.replace(/[^\w\s-]/g, "\\$&"));
    return new RegExp(`^${parts.join(".*")}$`, "is").test(name);
  });
}

/** The same for a tool, whatever its host calls it. Some hosts turn the hyphens of an MCP name into underscores. */
export function isTool(tool: string, patterns: Names | undefined): boolean {
  // Every shell call asks this of each rule, and `Bash` has no other name.
  if (tool === "Bash") return listOf(patterns).includes(tool);
  const plain = (name: string): string => toolKindOf(name).replaceAll("-", "_");
  return isNamed(plain(tool), listOf(patterns).map(plain));
}

/** A sub-agent's type without the plugin that it came from: `pack:reviewer` and `subagent-reviewer` are `reviewer`. */
export function agentNameOf(type: string): string {
  return type
    .trim()
    .replace(/^.*:/s, "")
    .replace(/^subagent-/, "");
}
