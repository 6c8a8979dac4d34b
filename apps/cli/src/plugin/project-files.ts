// The plugin's texts as files in a project, where no host puts a plugin's name in front of theirs.
import { claudeCode } from "@checkrein/adapters-claude";
import { codex } from "@checkrein/adapters-codex";
import { codexSkill } from "./codex-skills.js";
import { REFERENCE, fileOf, type Files, type Text } from "./texts.js";

/** Keeps ours apart from the user's own, and from the hosts' /init and /status. */
const PREFIX = "checkrein-";

/** Every path that any version places. A receipt comes with a clone, so its word alone deletes nothing. */
export const PLACED_PATH = /^\.(?:claude|codex|agents)\/(?:commands|agents|skills)\/checkrein-[\w-]+(?:[/.][\w-]+)+$/;

/** Undefined for a host that has no layout here. */
export function projectFiles(hostId: string, texts: readonly Text[]): Files | undefined {
  if (hostId === claudeCode.id) return Object.fromEntries(texts.map(forClaudeCode));
  if (hostId === codex.id) return Object.fromEntries(texts.flatMap((text) => forCodex(text, texts)));
  return undefined;
}

function forClaudeCode({ kind, name, source }: Text): [string, string] {
  return [`.claude/${fileOf(kind, PREFIX + name)}`, withPrefixes(source).replace(`\nname: `, `$&${PREFIX}`)];
}

function forCodex(text: Text, all: readonly Text[]): [string, string][] {
  if (text.kind !== "agent") {
    return Object.entries(codexSkill(text, all, PREFIX)).map(([file, content]) => [`.agents/skills/${file}`, content]);
  }
  const name = PREFIX + text.name;
  const instructions = withPrefixes(text.body).replace(/\\|"(?="")/g, "\\$&");
  const header = `name = "${name}"\ndescription = ${JSON.stringify(text.description)}\n`;
  return [[`.codex/agents/${name}.toml`, `${header}developer_instructions = """\n${instructions}"""\n`]];
}

function withPrefixes(text: string): string {
  return text.replace(REFERENCE, `$1${PREFIX}$2`);
}
