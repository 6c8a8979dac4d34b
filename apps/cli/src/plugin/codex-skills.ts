// Codex has no command files, and its plugins have no agents. So a command becomes a skill that carries its agents.
import { REFERENCE, type Files, type Text } from "./texts.js";

const EXPLICIT_ONLY = "policy:\n  allow_implicit_invocation: false\n";

/** `prefix` goes before each skill's name. Codex adds a plugin's name itself. */
export function codexSkill(text: Text, all: readonly Text[], prefix = ""): Files {
  const name = prefix + text.name;
  const named = [...text.body.matchAll(REFERENCE)].map(([, , other]) => other);
  const agents = all.filter((other) => other.kind === "agent" && named.includes(other.name));
  const body = [text.body, ...agents.map(carried)]
    .join("\n")
    .replaceAll("$ARGUMENTS", "see their message.")
    .replace(REFERENCE, (_, slash: string, other: string) => `${slash && "$"}${prefix || "checkrein:"}${other}`);
  return {
    [`${name}/SKILL.md`]: `---\nname: ${name}\ndescription: ${text.description}\n---\n\n${body}`,
    ...(text.isExplicit && { [`${name}/agents/openai.yaml`]: EXPLICIT_ONLY }),
  };
}

function carried({ name, body }: Text): string {
  const how = `Give the ${name}'s instructions to a sub-agent, or else act as the ${name} yourself and say so.`;
  return `## The checkrein:${name} agent\n\n${how}\n\n${body}`;
}
