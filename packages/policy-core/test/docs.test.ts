import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import { expect, it } from "vitest";
import { RULES } from "../src/index.js";
import { PROTECTED_PATHS } from "../src/rules/protected-paths.js";
import { CASES } from "./cases/index.js";

const PAGE = fileURLToPath(new URL("../../../docs/reference/rules.md", import.meta.url));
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
\`inform\` adds a note and \`off\` is silent. When several rules fire, the strongest decides, and an ask gives
the reason of each. Set a level by rule id in
\`checkrein.config.json\`:

\`\`\`jsonc
// checkrein.config.json
{ "rules": { "install/system": "off", "git/force-push": "block" } }
\`\`\`

${[...new Set(RULES.map(({ id }) => id.replace(/\/.*/, "")))].sort().map(packSection).join("\n\n")}

## Judging by loss

A reset, restore or clean, dropping a stash or a local branch, and a delete inside the project are judged by what would
be lost. Git is asked only then, takes no lock, and runs no program that the repository configures.

| What would go | Verdict |
| --- | --- |
| Nothing, a committed and unchanged file, or commits that another branch, a tag or a remote holds | silent |
| Build output, dependencies, caches, and ignored logs and temp files, told by their names | silent |
| Untracked files that this session created | silent |
| Any other changed, untracked or ignored file, a stash, or unpushed commits | asks, and names them |
| Unknown: git fails or takes over 2 s, or the repository is on another machine or chosen by \`--git-dir\` | asks |
| Unknown: an earlier step of the line may change the repository, as in \`npm run fix && git checkout .\` | asks |

In a project with no git, no file has a copy. Overwriting a file counts as editing it, unless that only empties it
(\`echo > a\`, \`cp /dev/null a\`, \`sort a > a\`) or puts a committed version over it.
Changes that \`assume-unchanged\` or \`skip-worktree\` hide from git are not seen.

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

A local shell script or a package script is read before it is run. Inline code in JavaScript, Python, Ruby, Perl and PHP
is searched for the well-known functions that delete, write or read files and start commands. A command given to \`ssh\`,
\`docker exec\`, \`docker compose exec\` or \`kubectl exec\` is judged too, and its paths are never taken for local ones.

They do not see into:

- aliases, Makefiles, programs on disk in other languages, or an unknown program's output that is piped to a shell;
- installed and generated scripts, such as those in \`node_modules\` or \`/usr\`, \`gradlew\` and \`configure\`;
- SQL files that the command itself did not write;
- the files inside an archive or a patch, or a link that only a wildcard names;
- PowerShell, but for [credentials](credentials.md) and a download that is run, and \`cmd.exe\`.

The rules stop accidents and shortcuts. They are not a sandbox.
`;

it("keeps docs/reference/rules.md in step with the rules", async () => {
  await expect(await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE })).toMatchFileSnapshot(PAGE);
});
