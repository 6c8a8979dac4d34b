/* eslint-disable */
// Generated from apps/cli/src/plugin/launcher.ts.
// In a project that uses checkrein, it starts that project's checkrein, or else the one that ran init on this machine.
{
  const fs = require("node:fs");
  const path = require("node:path");
  const { env } = process;
  const [host, event] = process.argv.slice(-2);
  const home = () => (process.platform === "win32" ? env.USERPROFILE : env.HOME) || require("node:os").homedir();
  const state = () => env.CHECKREIN_HOME || path.join(env.XDG_STATE_HOME || path.join(home(), ".local/state"), "checkrein");

  // Where the session began. The agent's shell may since have moved into a repository that nobody has trusted.
  const start = (host === "claude-code" && env.CLAUDE_PROJECT_DIR) || process.cwd();
  const topOf = (folder) =>
    fs.existsSync(path.join(folder, ".git")) ? folder : folder !== path.dirname(folder) && topOf(path.dirname(folder));
  const top = topOf(path.resolve(start));
  // Anyone can plant a repository in a shared folder such as /tmp. As with git, someone else's is not the project.
  const ownerOf = (file) => fs.lstatSync(file, { throwIfNoEntry: false })?.uid;
  const isOurs = top && [process.getuid?.(), ownerOf(start)].includes(ownerOf(path.join(top, ".git")));
  const root = isOurs ? top : start;

  // A config that goes missing counts from the next prompt, so that deleting it frees no turn.
  const usesCheckrein = () => {
    const hasConfig = fs.existsSync(path.join(root, "checkrein.config.json"));
    const { dev, ino } = fs.statSync(root, { bigint: true, throwIfNoEntry: false }) ?? {};
    const mark = path.join(state(), "plugin-projects-v1", dev + "-" + ino);
    const isMarked = fs.existsSync(mark);
    if (event !== "SessionStart" && event !== "UserPromptSubmit") return hasConfig || isMarked;
    try {
      if (hasConfig) fs.mkdirSync(mark, { recursive: true, mode: 0o700 });
      else if (isMarked) fs.rmSync(mark, { recursive: true, force: true });
    } catch (error) {
      console.error("checkrein cannot keep its records: " + error.message);
    }
    return hasConfig;
  };

  // A config names commands to run. Codex runs a project's hooks only if it trusts the project, but a plugin's anywhere.
  const isTrustedByCodex = () => {
    const read = (file) => (fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, "utf8") : "");
    const tables = read(path.join(env.CODEX_HOME || path.join(home(), ".codex"), "config.toml")).split(/^[ \t]*(?=\[)/m);
    const levelOf = (folder) => {
      const headers = ["[projects." + JSON.stringify(folder) + "]", "[projects.'" + folder + "']"];
      const table = tables.find((text) => headers.some((header) => text.startsWith(header)));
      return /^[ \t]*trust_level[ \t]*=[ \t]*["'](\w+)["']/m.exec(table ?? "")?.[1];
    };
    // A linked worktree is trusted with its repository, if that one names it in return.
    const mainRoot = () => {
      const gitDir = path.resolve(root, read(path.join(root, ".git")).replace(/^gitdir:/, "").trim());
      const main = path.resolve(gitDir, "../../..");
      const isLinked = path.dirname(gitDir) === path.join(main, ".git", "worktrees") &&
        path.resolve(gitDir, read(path.join(gitDir, "gitdir")).trim()) === path.join(root, ".git");
      return isLinked ? main : root;
    };
    return (levelOf(root) ?? levelOf(mainRoot())) === "trusted";
  };

  const pass = (systemMessage) => {
    process.stdin.resume();
    if (systemMessage && event === "SessionStart") console.log(JSON.stringify({ systemMessage }));
  };

  if (env.CHECKREIN_DISABLE === "1" || !usesCheckrein()) {
    pass();
  } else if (host === "codex" && !isTrustedByCodex()) {
    pass("The checkrein plugin is off here, as Codex's config.toml does not trust " + root + ". Start codex there, and trust it.");
  } else {
    const inProject = ["checkrein", "checkrein/apps/cli", "checkrein-monorepo/apps/cli"]
      .map((folder) => path.join(root, "node_modules", folder, "dist/bin.cjs"));
    const onMachine = () => {
      const list = path.join(state(), "installs-v1.txt");
      return fs.existsSync(list) ? fs.readFileSync(list, "utf8").split("\n") : [];
    };
    const bin = inProject.find(fs.existsSync) ?? onMachine().find(fs.existsSync);
    const entry = bin && path.join(bin, "../plugin-hook.cjs");
    if (entry && fs.existsSync(entry)) require(entry).answerForPlugin(root, host, event);
    else pass("The checkrein plugin finds no checkrein to run, so nothing is guarded or checked. " +
      "Install this project's dependencies, or install checkrein and run checkrein init.");
  }
}
