import { relate } from "../paths/patterns.js";
import { parseArguments } from "../programs/arguments.js";
import { isAmong } from "../words.js";
import { firstHarm, quote, type Rule } from "./rule.js";

const ELEVATORS = "sudo sudoedit su doas pkexec run0 runuser";
const ACCOUNT_TOOLS = "passwd chpasswd gpasswd visudo useradd usermod userdel adduser deluser";
const OPEN_TO_ALL = /^[0-7]{0,2}777$|(^|,)(a|ugo|u?go|o)[+=](rwx|rwX)(,|$)/;
/** The second is where macOS keeps it. */
const SETTINGS_FOLDERS = ["/etc", "/private/etc"];

export const privilegeRules: Rule[] = [
  {
    id: "privilege/elevate",
    reaches: ["host"],
    level: "ask",
    summary: "Running as another user: `sudo`, `su`, `doas` and the like.",
    title: "Runs as another user",
    actions: ["Do it without elevation, inside the project, or ask the user to run it."],
    check: ({ runs }) =>
      firstHarm(
        runs,
        ({ program, args }) => isAmong(program, ELEVATORS) && !isHelp(args) && "runs with another user's rights",
      ),
  },
  {
    id: "privilege/accounts",
    reaches: ["host"],
    level: "ask",
    summary: "Changing passwords, accounts or sudo rights.",
    title: "Changes an account",
    actions: ["Ask the user to make the change."],
    check: ({ runs }) =>
      firstHarm(
        runs,
        ({ program, args }) => isAmong(program, ACCOUNT_TOOLS) && !isHelp(args) && "changes an account on this machine",
      ),
  },
  {
    id: "privilege/world-writable",
    level: "ask",
    summary: "Giving everyone full access with `chmod 777`.",
    title: "Opens files to everyone",
    actions: ["Grant only what is needed, as in `chmod u+x ./script.sh` or `chmod 755 ./bin`."],
    check: ({ runs }) =>
      firstHarm(runs, ({ program, args }) => {
        const isOpening = program === "chmod" && OPEN_TO_ALL.test(parseArguments(args).operands[0] ?? "");
        return isOpening && "lets every user change and run these files";
      }),
  },
  {
    id: "privilege/recursive-chown",
    level: "ask",
    summary: "Changing the owner or group of a whole folder.",
    title: "Changes ownership",
    actions: ["See who owns what with `ls -la`, and change only the files that need it."],
    check: ({ runs }) =>
      firstHarm(runs, ({ program, args }) => {
        const isRecursive = isAmong(program, "chown chgrp") && parseArguments(args).has("-R --recursive");
        return isRecursive && "changes the owner of a whole folder, and keeps no record of the old ones";
      }),
  },
  {
    id: "privilege/system-settings",
    reaches: ["host"],
    level: "ask",
    summary: "Changing anything under `/etc`.",
    title: "Changes system settings",
    actions: ["Keep the setting in the project, or show the user the change to make."],
    check: ({ writes, deletes, accessChanges }) =>
      firstHarm([...writes, ...deletes, ...accessChanges], ({ path }) => {
        const isSetting = SETTINGS_FOLDERS.some((folder) => isAmong(relate(path, folder), "same below"));
        return isSetting && `changes ${quote(path)}, which applies to the whole machine`;
      }),
  },
];

function isHelp(args: readonly string[]): boolean {
  return args.length === 1 && isAmong(args[0], "--help --version -V");
}
