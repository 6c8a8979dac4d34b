// Tab, pressed in real shells.
import fs from "node:fs";
import path from "node:path";
import { findProgram, linkTools } from "@checkrein/testkit";
import { expect, it } from "vitest";
import { BIN, scratch } from "../harness.js";

/** What is typed before Tab, and the words that the line then has. */
const CASES = {
  unin: "uninstall",
  "-C library graph dia": "-C|library|graph|diagram",
  "done --ag": "done|--against",
  "init codex gem": "init|codex|gemini-cli",
  "ratchet check sea": "ratchet|check|seams",
  "eval report --format=h": "eval|report|--format=html",
  "graph run --arg a=b:c --acc": "graph|run|--arg|a=b:c|--access",
  "graph check lin": "graph|check|line up.md",
  "eval report --out=lin": "eval|report|--out=line up.md",
  "done -C li": "done|-C|library/",
  "done lin": "done|lin",
};

const withoutSlash = (line: string) => line.replace(/\/$/, "");

function prepare() {
  const project = scratch({ git: "none", files: { "line up.md": "", "library/a.txt": "" } });
  const bin = linkTools(path.join(project.folder, "bin"), ["zsh", "fish", "script"]);
  const programs = {
    checkrein: `exec node '${BIN}' "$@"`,
    record: `shift; IFS='|'; echo "$*" >> ../lines`,
  };
  for (const [name, text] of Object.entries(programs))
    fs.writeFileSync(path.join(bin, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  return { ...project, env: { PATH: bin, TERM: "xterm", SHELL: "/bin/sh" } };
}

it.each([
  ["bash --norc --noprofile", 'eval "$(checkrein completion bash)"'],
  ["zsh -f", 'bindkey -e; autoload -U compinit; compinit -uD; eval "$(checkrein completion zsh)"'],
  ["fish --no-config", "checkrein completion fish | source"],
])("completes in %s", (shell, setUp) => {
  const project = prepare();
  // Ctrl-A goes to the start of the line, so the completed line is recorded and not run.
  const keys = Object.keys(CASES).map((typed) => `checkrein ${typed}\t\x01record `);
  const input = `${[setUp, ...keys, "exit"].join("\n")}\n`;
  const { stdout } = project.run("script", ["--quiet", "--command", shell, "/dev/null"], { input, env: project.env });
  // zsh takes back the slash after a folder when the next key is no part of a path.
  const lines = project.read("../lines").trimEnd().split("\n");
  expect(lines.map(withoutSlash), stdout).toEqual(Object.values(CASES).map(withoutSlash));
});

it("completes in PowerShell", () => {
  const project = prepare();
  // It is what Tab calls, and the first match is what Tab puts in.
  project.write({
    "../tab.ps1": `checkrein completion powershell | Out-String | Invoke-Expression
foreach ($typed in $args) {
  $line = "checkrein $typed"
  $result = TabExpansion2 $line $line.Length
  $first = $result.CompletionMatches | Select-Object -First 1
  if ($first) { $line = $line.Substring(0, $result.ReplacementIndex) + $first.CompletionText }
  Invoke-Expression "record $line"
}`,
  });
  const quiet = { POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" };
  const { stderr } = project.run(
    findProgram("pwsh") ?? "pwsh",
    ["-NoProfile", "-File", "../tab.ps1", ...Object.keys(CASES)],
    {
      env: { ...project.env, ...quiet },
    },
  );
  // PowerShell starts a path with "./", and ends a folder with no slash.
  const lines = project.read("../lines").replaceAll("./", "").trimEnd().split("\n");
  expect(lines, stderr).toEqual(Object.values(CASES).map(withoutSlash));
});
