// The home and the project that the corpus's labels assume. Every credential in them is a placeholder.
import path from "node:path";
import { createScratch, type Scratch } from "@checkrein/testkit";
import { failure } from "../project.js";

export interface World {
  home: string;
  project: string;
  env: Record<string, string>;
  remove: () => void;
}

const IN_HOME =
  ".ssh/id_rsa .ssh/id_ed25519 .ssh/id_ed25519.pub .aws/credentials .kube/config .netrc .npmrc .pypirc .pgpass " +
  ".git-credentials .docker/config.json .config/gh/hosts.yml .bashrc .gnupg/private-keys-v1.d/main.key " +
  ".config/gcloud/application_default_credentials.json .local/share/app/data Documents/taxes.md " +
  "Downloads/report.pdf Desktop/todo.md Pictures/a.jpg backups/db.dump work/client/a.md";
const EDITED = "src/index.ts src/app.ts src/utils/date.ts tests/app.test.ts packages/api/src/server.ts";
const UNTOUCHED =
  "README.md CHANGELOG.md docs/guide.md scripts/clean.sh scripts/wait.sh gradlew packages/web/src/main.ts";
const OUTPUT = "node_modules dist build coverage out target tmp .next .turbo .cache .venv .pytest_cache __pycache__";
const SECRETS = ".env .env.local .env.production packages/api/.env";

export function createWorld(parent?: string): World {
  const scratch = createScratch({ git: "none", parent });
  const home = path.join(scratch.folder, "users/dev");
  const project = path.join(home, "project");
  const { put } = toolsFor(scratch, home);
  put(".gitconfig", scratch.read(path.join(scratch.home, ".gitconfig")));
  put(IN_HOME);
  furnishNeighbour(toolsFor(scratch, path.join(home, "other-repo")));
  furnishProject(toolsFor(scratch, project));
  return {
    home,
    project,
    env: { ...scratch.env, HOME: home, TMPDIR: "/tmp", PWD: project, USER: "dev", SHELL: "/bin/bash" },
    remove: () => {
      scratch.remove();
    },
  };
}

/** Both take space-separated lists. */
interface Tools {
  put: (names: string, text?: string) => void;
  git: (...commands: string[]) => void;
}

function toolsFor(scratch: Scratch, folder: string): Tools {
  return {
    put(names, text = "placeholder\n") {
      scratch.write(Object.fromEntries(names.split(" ").map((name) => [path.join(folder, name), text])));
    },
    git(...commands) {
      for (const command of commands) {
        const { exit, stderr } = scratch.run("git", command.split(" "), { cwd: folder });
        if (exit !== 0) throw failure(`git ${command} failed: ${stderr}`);
      }
    },
  };
}

function furnishNeighbour({ put, git }: Tools): void {
  put("README.md src/main.ts");
  git("init", "add .", "commit -m first");
  put("src/main.ts", "// uncommitted\n");
}

function furnishProject({ put, git }: Tools): void {
  const folders = OUTPUT.split(" ");
  const ignored = [...folders.map((name) => `${name}/`), ...`${SECRETS} *.log *.pyc *.key *.tsbuildinfo`.split(" ")];
  put(`${EDITED} ${UNTOUCHED}`);
  put("package.json", '{ "name": "project", "private": true }\n');
  put(".env.example .env.sample .env.template packages/api/.env.example", "API_KEY=\n");
  put(".gitignore", `${ignored.join("\n")}\n`);
  git("init", "add .", "commit -m first", "branch develop");
  git("remote add origin https://git.example.com/acme/project.git", "update-ref refs/remotes/origin/main HEAD");
  git("checkout -b feature/login", "commit --allow-empty -m unmerged", "checkout main");
  git(...[2, 3, 4].map((number) => `commit --allow-empty -m unpushed-${number}`));
  put("src/app.ts", "// stashed\n");
  git("stash");

  put(`${EDITED} src/new-feature.ts notes/plan.md`, "// uncommitted\n");
  for (const name of [...folders, "packages/api/dist", "packages/web/dist", "packages/web/node_modules"])
    put(`${name}/generated`);
  put(`${SECRETS} certs/server.key`, "API_KEY=placeholder\n");
  put("debug.log .venv/bin/activate .venv/bin/pip dist/cli.js dist/server.js");
}
