import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import { expect, it } from "vitest";
import { RULES } from "../src/index.js";
import { PROTECTED_PATHS } from "../src/rules/protected-paths.js";
import { CASES } from "./cases/index.js";

const PAGE = fileURLToPath(new URL("../../../docs/rules.md", import.meta.url));
const BASES = { project: "the project", home: "the home", stateHome: "checkrein's state folder" };

const code = (text = "") => `\`${text.replaceAll("|", "\\|")}\``;
const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

function packSection(pack: string) {
  const rows = RULES.filter(({ id }) => id.startsWith(`${pack}/`)).map(({ id, level, summary }) => [
    code(id),
    level,
    summary,
    code(CASES[id]?.refused[0]),
    code(CASES[id]?.allowed[0]),
  ]);
  return `## ${pack}\n\n${table(["Rule", "Level", "Covers", "Refuses", "Passes"], rows)}`;
}

const pathRows = PROTECTED_PATHS.map(({ path, under, isEverywhere, except, protection }) => [
  code(path) + (except ? ` except ${except.map(code).join(", ")}` : ""),
  isEverywhere ? "any folder but scratch space" : under.map((base) => BASES[base]).join(" and "),
  code(`protected/${protection}`),
]);

const page = `<!-- Generated from the rules. To update it, run: pnpm exec vitest run packages/policy-core/test/docs --update -->

# Rules

checkrein judges each shell command and file edit before it happens. \`block\` refuses it, \`ask\` needs the user's yes,
\`inform\` adds a note and \`off\` is silent. When several rules fire, the strongest is reported. Set a level by rule id in
\`checkrein.config.json\`:

\`\`\`json
{ "rules": { "install/system": "off", "git/force-push": "block" } }
\`\`\`

${[...new Set(RULES.map(({ id }) => id.replace(/\/.*/, "")))].sort().map(packSection).join("\n\n")}

## Protected paths

Reading is free. Writing, deleting or moving one of these is not, by tool or by shell, through a link, or by way of a
parent folder or a wildcard. So deleting a project that has a \`.git\` is blocked, not only asked about. Case is ignored.
Scratch space is whatever lies in a temp folder and outside the project and the home.

${table(["Path", "In", "Rule"], pathRows)}

## What the rules see

A command is parsed as Bash and followed without being run: chains, pipes, substitutions, branches, loops, functions,
traps, \`cd\`, variables, braces and wildcards, wrappers such as \`sudo\`, \`xargs\`, \`find -exec\`, \`sh -c\` and \`npx\`,
and text that the same command feeds to a shell or saves and then runs. Quoted text, comments and heredoc data are not
commands. A \`cd\` into a folder that does not exist may fail, so what follows a \`;\` is judged in both folders.

They do not see into:

- scripts that are already on disk, package scripts, aliases, or an unknown program's output that is piped to a shell;
- inline code in other languages, such as \`node -e\` and \`python -c\`;
- commands for another machine or a container, such as \`ssh\` and \`docker exec\`;
- the files inside an archive or a patch, or a link that only a wildcard names;
- PowerShell and \`cmd.exe\`.

The rules stop accidents and shortcuts. They are not a sandbox.
`;

it("keeps docs/rules.md in step with the rules", async () => {
  await expect(await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE })).toMatchFileSnapshot(PAGE);
});
