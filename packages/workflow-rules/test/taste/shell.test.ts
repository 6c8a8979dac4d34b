import { describe, expect, it } from "vitest";
import { apex, configOf, tasteProject } from "./project.js";

const { shell, judge } = tasteProject({
  "src/a.ts": "",
  "package.json": JSON.stringify({ scripts: { build: "rm -rf dist && echo 1 > src/version.ts" } }),
  "gen.sh": "#!/bin/sh\nsed -i s/a/b/ src/a.ts\n",
});

it("is silent with no preset", () => {
  expect(shell("echo > src/a.ts; rm a; npm i; git commit", configOf({}))).toEqual([]);
});

describe("workflow/shell-write", () => {
  it.each([
    "sed -i s/a/b/ src/a.ts",
    "cd src && perl -pi -e s/a/b/ a.ts",
    "awk -i inplace 1 src/a.ts",
    "patch -p1 < fix.diff",
    "echo x >> src/a.ts",
    "cat > src/new.py <<EOF\nprint(1)\nEOF",
    "echo x | tee src/a.css",
    "dd if=/tmp/a of=src/a.ts",
    "sh -c 'echo x > src/builder.ts'",
    "git show HEAD:src/a.ts > src/b.ts",
    "find src -name '*.ts' -exec sed -i s/a/b/ {} +",
    "grep -rl a src | xargs sed -i s/a/b/",
    "echo 'sed -i s/a/b/ src/a.ts' > /tmp/fix.sh; sh /tmp/fix.sh",
    `python3 -c "open('src/a.py', 'w').write('x')"`,
    `python3 - <<EOF\nimport sys\nopen(sys.argv[1], 'w')\nEOF`,
    `python3 -c "import shutil; shutil.copy('a', 'b')"`,
    `python3 -c "import subprocess; subprocess.run(['ls'])"`,
    `node -e "require('fs').writeFileSync('src/a.ts', '')"`,
    `node -e "require('fs').unlinkSync('src/a.ts')"`,
    `node -e "require('child_process').execSync(process.argv[1])"`,
    `ruby -e 'File.write("a.rb", "")'`,
  ])("fires on %s", (command) => {
    expect(shell(command)).toEqual(["workflow/shell-write"]);
  });

  it.each([
    "echo x > notes.md",
    "sed -i s/a/b/ README.md",
    "patch README.md < fix.diff",
    'npm test > "log-$(date)"',
    `node -e "require('fs').writeFileSync('data.json', '')"`,
  ])("leaves %s to the rule for other files", (command) => {
    expect(shell(command)).toEqual(["workflow/shell-write-other"]);
  });

  it.each([
    "npx prettier --write src/a.ts",
    "eslint --fix src && gofmt -w . && cargo fmt && black a.py",
    "git apply fix.diff",
    "npm test > /dev/null 2>&1",
    "npm test 2>&1 | tee /tmp/out.log",
    'echo x > "$(mktemp)"',
    "echo x > /tmp/a.ts",
    "echo x > dist/a.js",
    "sed -i s/a/b/ node_modules/a/index.js",
    "sed -n 1,5p src/a.ts",
    "echo 'sed -i s/a/b/ src/a.ts > b.ts' # > c.ts",
    "touch src/b.ts; cp src/a.ts src/c.ts",
    "patch --dry-run -p1 < fix.diff",
    "npm run build",
    "./gen.sh",
    "ssh box 'echo x > a.ts'",
    `python3 -c "import platform; print(open('src/a.ts').read(), platform.system(), 'os.remove(a)')"`,
    `python3 -c "open('/tmp/a.py', 'w')"`,
    `node -e "console.log(/a/.exec('a'), require('fs').readFileSync('src/a.ts', 'utf8'))"`,
  ])("passes %s", (command) => {
    expect(shell(command)).toEqual([]);
  });

  it("leaves what git writes to git's own rules", () => {
    expect(shell("git checkout -- src/a.ts && git mv src/a.ts src/b.ts")).not.toContain("workflow/shell-write");
  });
});

describe.each([
  [
    "workflow/any-delete",
    ["rm a.txt", "sudo unlink a", "find . -name '*.o' | xargs rm", 'eval "$(ssh-agent)"'],
    ["grep -rn rm docs", "echo 'rm a' # rm b", "rm --help", "docker rm box", "npm run build"],
  ],
  [
    "workflow/project-install",
    [
      ...["npm install", "npm ci", "pnpm -F web add zod", "yarn", "yarn workspace web add zod", "bun add zod"],
      ...["pip3 install a", "python3 -m pip install a", "pipx install a", "uv pip install a", "cargo +nightly add a"],
      ...["go get a", "gem install a", "composer require a", "CI=1 sh -c 'npm i'"],
    ],
    [
      "npm test",
      "npm run install",
      "yarn --version",
      "yarn test",
      "npm install --dry-run",
      "pip list",
      "go test ./...",
    ],
  ],
  [
    "workflow/routine-git",
    [
      ...["push", "checkout main", "switch main", "reset HEAD~1", "rebase main", "merge fix", "stash", "stash pop"],
      ...["clean -f", "rm a", "mv a b", "restore a", "revert HEAD", "cherry-pick abc", "commit -n -m x", "add ."],
      ...["branch -d fix", "-C app -c a=b commit", "stash push -m list"],
    ].map((rest) => `git ${rest}`),
    [
      ...["status", "diff", "log --grep commit", "stash list", "stash show -p", "merge-base a b", "branch -a"],
      ...[
        "clean -nd",
        "add -n .",
        "push --dry-run",
        "commit --dry-run",
        "commit --help",
        "rebase --show-current-patch",
      ],
    ].map((rest) => `git ${rest}`),
  ],
])("%s", (ruleId, hits, misses) => {
  it.each(hits)("asks about %s", (command) => {
    expect(judge([{ tool: "Bash", command }])).toMatchObject([{ ruleId, kind: "ask" }]);
  });
  it.each(misses)("passes %s", (command) => {
    expect(shell(command)).toEqual([]);
  });
});

describe("unattended mode", () => {
  const unattended = apex({ unattended: true });
  it("drops the ask for safe git and for project installs", () => {
    expect(shell("git checkout -b fix && npm i zod && git add . && git commit -m x", unattended)).toEqual([]);
  });
  it.each(["git add . && git push", "git checkout main", "git checkout -f -b a", "git commit --amend"])(
    "still asks about %s",
    (command) => {
      expect(shell(command, unattended)).toEqual(["workflow/routine-git"]);
    },
  );
  it("lifts no block", () => {
    const config = apex({ unattended: true }, { "workflow/routine-git": "block", "workflow/project-install": "block" });
    expect(shell("npm i; git add .", config)).toHaveLength(2);
  });
});

describe("with no way to approve", () => {
  const promptsFor = (command: string) => judge([{ tool: "Bash", command, neverApproval: true }]);
  it.each([
    "git add .",
    "git commit -m 'a && b'",
    `git commit -m "$(cat <<'EOF'\nSubject\nEOF\n)"`,
    "bash -lc 'git checkout -b fix'",
    "git push -u origin main",
  ])("passes %s with a notice", (command) => {
    expect(promptsFor(command)).toMatchObject([{ kind: "inform", userMessage: expect.stringContaining("git ") }]);
  });
  it.each([
    "git add . && git commit -m x",
    "git add .; ls",
    "git rebase main",
    "git push -f",
    "git push --force-with-lease",
    "git push origin :old",
    "git push origin +main",
  ])("still asks about %s", (command) => {
    expect(new Set(promptsFor(command).map(({ kind }) => kind))).toEqual(new Set(["ask"]));
  });
});
