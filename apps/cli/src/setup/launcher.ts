// The committed file that every host's wiring runs, and how it finds a checkrein.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { CheckreinError } from "@checkrein/contracts";
import { findStateHome, readTextFile, replacePrivateFile } from "@checkrein/workspace";
import { editTo, type Edit } from "./edits.js";

/** The entry point of the checkrein that is running. */
export const BIN = fileURLToPath(new URL("bin.cjs", import.meta.url));

/** One path per line, newest first. It is not JSON, so that no damage to it can crash the launcher. */
const INSTALLS_FILE = "installs-v1.txt";

/** Where a project's own checkrein is, from a tarball or a registry, and from git with or without an alias. */
export const INSTALL_FOLDERS = ["checkrein", "checkrein/apps/cli", "checkrein-monorepo/apps/cli"];

/** JavaScript that the plugin's launcher has too. It needs `env` and `path`. */
export const FIND_STATE = `  const home = () => (process.platform === "win32" ? env.USERPROFILE : env.HOME) || require("node:os").homedir();
  const state = () => env.CHECKREIN_HOME || path.join(env.XDG_STATE_HOME || path.join(home(), ".local/state"), "checkrein");`;

/** Likewise. It also needs `fs`, `root` and `state`. */
export const FIND_BIN = `  const inProject = ${JSON.stringify(INSTALL_FOLDERS).replaceAll(",", ", ")}
    .map((folder) => path.join(root, "node_modules", folder, "dist/bin.cjs"));
  const onMachine = () => {
    const list = path.join(state(), "${INSTALLS_FILE}");
    return fs.existsSync(list) ? fs.readFileSync(list, "utf8").split("\\n") : [];
  };
  const bin = inProject.find(fs.existsSync) ?? onMachine().find(fs.existsSync);`;

export const LAUNCHER = `/* eslint-disable */
// checkrein launcher, format 1. \`checkrein init\` wrote this file; commit it.
// It starts this project's checkrein, or else the one that ran \`init\` on this machine.
// prettier-ignore
{
  const fs = require("node:fs");
  const path = require("node:path");
  const { env } = process;
  const root = path.dirname(__dirname);

${FIND_STATE}
${FIND_BIN}
  const isCommit = process.argv[2] === "check";

  if (env.CHECKREIN_DISABLE !== "1" && bin) {
    process.argv.splice(1, 1, bin, ...(isCommit ? [] : ["hook", "-C", root]));
    require(bin);
  } else {
    if (!isCommit) process.stdin.resume();
    const systemMessage = "checkrein is not installed here, so nothing is guarded or checked. " +
      "Install this project's dependencies, or install checkrein and run \`checkrein init\`.";
    if (env.CHECKREIN_DISABLE !== "1") console.log(isCommit ? systemMessage : JSON.stringify({ systemMessage }));
  }
}
`;

/** Gives a launcher this text, unless a teammate's newer checkrein wrote the one that is there. */
export function launcherEdit(root: string, file: string, launcher: string, detail: string): Edit[] {
  const formatOf = (text = ""): number =>
    Number(/^\/\/ checkrein (?:\w+ )?launcher, format (\d+)/m.exec(text)?.[1] ?? 0);
  const format = formatOf(readTextFile(path.join(root, file)));
  if (format <= formatOf(launcher)) return editTo(root, file, launcher, detail);
  const message = `${file} was written by a newer checkrein (format ${format}). Upgrade this one.`;
  throw new CheckreinError("CHECKREIN_NEWER_FORMAT", message);
}

/** Lets launchers find this checkrein from projects that have none of their own. */
export function rememberThisInstall(stateHome: string = findStateHome(process.env)): void {
  const file = path.join(stateHome, INSTALLS_FILE);
  const before = readTextFile(file) ?? "";
  const others = before.split("\n").filter((bin) => bin !== BIN && fs.existsSync(bin));
  const after = `${[BIN, ...others].join("\n")}\n`;
  if (after !== before) replacePrivateFile(file, after);
}

/** The entry point that the launcher would start in this project. */
export function binForHooks(root: string): string | undefined {
  const inProject = INSTALL_FOLDERS.map((folder) => path.join(root, "node_modules", folder, "dist/bin.cjs"));
  const onMachine = readTextFile(path.join(findStateHome(process.env), INSTALLS_FILE))?.split("\n") ?? [];
  const bin = [...inProject, ...onMachine].find((file) => fs.existsSync(file));
  return bin && fs.realpathSync(bin);
}
