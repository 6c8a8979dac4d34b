import { describe, expect, it } from "vitest";
import { createWorld } from "./world.js";

const { promptFor } = createWorld();

describe("finds a command however it is reached", () => {
  it.each([
    '\\rm -rf "/u"sr',
    "RM -rf $'\\x2fusr'",
    "rm${IFS}-rf${IFS}/usr",
    "$(which rm) -rf /usr",
    "$SUDO rm -rf /usr",
    "c='rm -rf'; $c /usr",
    "rm -rf \\\n/usr # tidy",
    "echo ${a:-$(rm -rf /usr)}",
    "echo $((1 + $(rm -rf /usr)))",
    "[[ -n $(rm -rf /usr) ]]",
    "a[$(rm -rf /usr)]=1",
    "cat <<EOF\n`rm -rf /usr`\nEOF",
    "cat <<'EOF' | sh\nrm -rf /usr\nEOF",
    "printf '%s %s\\n' 'rm -rf' /usr | bash",
    "echo cm0gLXJmIC91c3I= | base64 -d | sh",
    "echo 'rm -rf $1' > x.sh; chmod +x x.sh; ./x.sh /usr",
    "bash -euo pipefail -c 'rm -rf \"$1\"' name /usr",
    "env -S 'rm -rf /usr'",
    "env -C / rm -rf usr",
    "su - root -c 'rm -rf /usr'",
    "watch -n 1 'rm -rf /usr'",
    "echo /usr | xargs -n 1 sh -c 'rm -rf $0'",
    "echo /usr | while read d; do rm -rf $d; done",
    "parallel rm -rf ::: dist /usr",
    'a=(dist /usr); rm -rf "${a[@]}"',
    'f() { shift; rm -rf "$@"; }; f dist /usr',
    'set -- /usr; rm -rf "$1"',
    "d=/usr/share/x; rm -rf ${d%/*}",
    "d=/usr; f() { local d=dist; }; f; rm -rf $d",
    "d=/usr; d=dist true; rm -rf $d",
    "d=/usr; (d=dist); rm -rf $d",
    "d=/usr; probe && d=dist; rm -rf $d",
    "d=dist; if probe; then d=/usr; fi; rm -rf $d",
    "d=dist; while probe; do rm -rf $d; d=/usr; done",
    "trap 'rm -rf $d' EXIT; d=/usr",
    "d=/usr; trap 'rm -rf $d' EXIT; probe || exit; d=dist",
    "probe && cd /; rm -rf usr",
    "pushd /; pushd /tmp; popd; rm -rf usr",
    "cd /; cd /tmp; cd -; rm -rf usr",
    "command cd /; rm -rf usr",
    "ln -s / root && rm -rf root/usr",
    "rm() { :; }; command rm -rf /usr",
    "exit; rm -rf /usr",
    "cd src || rm -rf /usr",
    "yarn nuke",
    "cd src && pnpm run nuke",
    "npm run clean -- /usr",
    "sh scripts/tasks.sh nuke",
    "cat scripts/tasks.sh | sh -s nuke",
    "set -- nuke; . scripts/tasks.sh",
    "kubectl -n a exec b -c c -- sh -c 'rm -rf /usr'",
    "ssh web bash <<'EOF'\ncd /\nrm -rf usr\nEOF",
    "node <<'EOF'\nconst dir = '/usr';\nfs.rmSync(dir, { recursive: true });\nEOF",
    "echo 'import shutil; shutil.rmtree(\"/usr\")' > a.py; python3 a.py",
  ])("%s", (command) => {
    expect(promptFor(command)).toMatchObject({ ruleId: "filesystem/wipe" });
  });
});

describe("takes neither text nor another branch's state for danger", () => {
  it.each([
    "ls # rm -rf /usr",
    "cat <<'EOF'\n$(rm -rf /usr)\nEOF",
    "cat > notes.md <<EOF\nrm -rf /usr\nEOF",
    "git commit -m \"$(cat <<'EOF'\nDon't `rm -rf /usr`\nEOF\n)\"",
    "echo 'rm -rf /usr' | wc -c",
    "echo 'rm -rf /usr' > x.sh",
    "echo 'rm -rf /usr' >&2 | sh",
    "(cd /; ls); rm -rf usr",
    "cd / | cat; rm -rf usr",
    "cd / & rm -rf usr",
    "pushd / && ls && popd && rm -rf usr",
    "cd missing && rm -rf *",
    "cd missing || exit 1; rm -rf *",
    "set -e; cd missing; rm -rf *",
    "f() { cd missing || return; rm -rf *; }; f",
    "for d in a b; do (cd $d || continue; rm -rf *); done",
    "mkdir -p /tmp/a/b; cd /tmp/a; rm -rf *",
    "d=/usr; d=dist; rm -rf $d",
    ': "${OUT:=dist}"; rm -rf "$OUT"/*',
    "trap 'rm -rf \"$d\"' EXIT; d=$(mktemp -d)",
    'rm -rf "$(git rev-parse --show-toplevel)/dist"',
    "npm run clean; npm run again; npm run constructor",
    "./scripts/tasks.sh clean",
    "ssh web 'rm checkrein.config.json; echo x > .git/config'",
    "docker exec app rm -rf /app/node_modules",
    "python3 -c '# shutil.rmtree(\"/usr\")'",
    "constructor; __proto__ toString; git constructor",
    "",
  ])("%s", (command) => {
    expect(promptFor(command)).toBeUndefined();
  });
});

describe("limits", () => {
  const nested = (depth: number) => `${"( ".repeat(depth)}ls${" )".repeat(depth)}`;
  const longest = `echo ${"x".repeat(256 * 1024 - 5)}`;
  const pastLimits = Object.entries({
    "one byte too many": `${longest}x`,
    "too many bytes in few letters": `echo ${"é".repeat(140_000)}`,
    "65 levels": nested(65),
    "a long run of wrappers": `${"env ".repeat(100)}ls`,
    "braces that multiply": `echo ${"{a,b}".repeat(60)}`,
    "a variable that doubles": `a=xx; ${"a=$a$a; ".repeat(60)}`,
    "loops that multiply": `${"for a in 1 2 3 4; do ".repeat(30)}ls${"; done".repeat(30)}`,
    "text that stalls the parser": "$(".repeat(120_000),
    "a syntax error": "ls; fi",
  });

  it("passes a command that is just within them", () => {
    expect(promptFor(longest)).toBeUndefined();
    expect(promptFor(nested(64))).toBeUndefined();
  });

  it.each(pastLimits)("asks, briefly, about %s", (_, command) => {
    const prompt = promptFor(command);
    expect(prompt).toMatchObject({ kind: "ask", ruleId: "shell/not-understood" });
    expect(prompt?.reason.length).toBeLessThan(400);
  });

  it.each(pastLimits)("still blocks what comes before %s", (_, command) => {
    expect(promptFor(`rm -rf /usr\n${command}`)).toMatchObject({ kind: "block", ruleId: "filesystem/wipe" });
  });

  it("asks about an argument that stalls a rule, and keeps what other rules found", () => {
    const stall = `aws '${"s3 sync s3:a ".repeat(18_000)}'`;
    expect(promptFor(`rm -rf /usr; ${stall}`)).toMatchObject({ kind: "block", ruleId: "filesystem/wipe" });
    expect(promptFor(stall)).toMatchObject({ kind: "ask", title: "Out of time", isIrreversible: true });
  });

  it("does not judge the stump of a command that was cut", () => {
    const padding = `: ${"x".repeat(256 * 1024 - ": \nrm -rf /".length)}\n`;
    expect(promptFor(`${padding}rm -rf /tmp/a`)).toMatchObject({ ruleId: "shell/not-understood" });
  });

  it("forgets values, but not the danger, when there are too many branches", () => {
    const branches = Array.from({ length: 30 }, (_, index) => `probe && v${index}=x;`).join(" ");
    expect(promptFor(`${branches} rm -rf dist`)).toBeUndefined();
    expect(promptFor(`d=dist; probe && d=/usr; ${branches} rm -rf $d`)).toMatchObject({ kind: "ask" });
  });
});
