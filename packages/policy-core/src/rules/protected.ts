import { CONFIG_FILE, LAUNCHER_FILE, RESIDENT_LAUNCHER_FILE, RESIDENT_SERVER } from "@checkrein/contracts";
import type { Effects, FileEffect, Run } from "../effects/effects.js";
import { isLiteral } from "../marks.js";
import { isAtOrBelow, join } from "../paths/names.js";
import type { Places } from "../paths/places.js";
import { asCheckrein } from "../programs/checkrein.js";
import { isAmong } from "../words.js";
import { changesNoFile, findChange, findChangeIn, rowFor } from "./protected-changes.js";
import { firstHarm, quote, type Harm, type Rule } from "./rule.js";

const ASK_THE_USER = "Tell the user what should change and why. Reading the file is always allowed.";

export const configRule: Rule = {
  id: "protected/config",
  level: "ask",
  summary: `Changing \`${CONFIG_FILE}\`.`,
  title: "Changes checkrein's config",
  actions: [ASK_THE_USER],
  check: (effects, { places }) => findChange("config", "sets the rules that this work is held to", effects, places),
};

export const protectedRules: Rule[] = [
  {
    id: "protected/wiring",
    level: "ask",
    summary:
      "Changing the files that make a host call checkrein, or running `checkrein init`, `uninstall`, `migrate apply` or `migrate finalize`.",
    title: "Changes the hook wiring",
    actions: [ASK_THE_USER],
    check: (effects, { places }) =>
      findChange("wiring", "decides which hooks run", effects, places) ??
      findVerb("init uninstall", "changes which hooks run", effects) ??
      firstHarm(effects.runs, (run) => migrates(run) && "changes the config, and which hooks run") ??
      firstHarm(effects.runs, (run) => changesOurServer(run) && "changes the server that judges tool calls"),
  },
  {
    id: "protected/waive",
    level: "ask",
    summary:
      "An agent running `checkrein waive`, `checkrein cex retire` or a ratchet's `--accept`, or changing `.checkrein/waivers.json`.",
    title: "Waives a finding",
    actions: ["Fix what was found, and check it with `checkrein done`. If the finding is wrong, tell the user why."],
    check: (effects, { places }) =>
      findChange("waive", "lists the findings that no longer count", effects, places) ??
      findVerb("waive", "makes a finding no longer count", effects) ??
      firstHarm(effects.runs, (run) => loosensRatchet(run) && "lets a ratchet ask for less than it did"),
  },
  {
    id: "protected/manifests",
    level: "ask",
    summary: "Changing the other committed files in `.checkrein/`, except `LESSON.md` and its archive.",
    title: "Changes checkrein's files",
    actions: [ASK_THE_USER],
    check: (effects, { places }) => findChange("manifests", "is part of this project's rules", effects, places),
  },
  {
    id: "protected/extensions",
    level: "ask",
    summary: "Changing an [extension](extensions.md), or a file of the project that it imports.",
    title: "Changes a checkrein extension",
    actions: [ASK_THE_USER],
    check: (effects, { places, options: { extensionFiles = [] } }) =>
      changesNoFile(effects)
        ? undefined
        : findChangeIn(
            extensionFiles.map((file) => rowFor(file, places)),
            "is part of an extension that sets rules for this work",
            effects,
            places,
          ),
  },
  {
    id: "protected/approve",
    level: "block",
    summary: "An agent running `checkrein approve`, `checkrein hook`, `checkrein serve` or a launcher of theirs.",
    title: "Only the user can approve",
    actions: ["Ask the user to run it in their own terminal, then try the action again."],
    check: (effects) =>
      findVerb("approve", "would let the agent approve its own action", effects) ??
      firstHarm(
        effects.runs,
        (run) => callsHook(run) && "would let the agent pose as its host, and so approve its own action",
      ),
  },
  {
    id: "protected/effect",
    level: "block",
    summary: "An agent confirming, re-arming or settling a campaign's irreversible node.",
    title: "Only the user can allow an irreversible effect",
    actions: ["Show the user `checkrein graph ledger`, and ask them to run this in their own terminal."],
    check: ({ runs }) =>
      firstHarm(runs, (run) => allowsEffect(run) && "would let the agent fire what cannot be undone"),
  },
  {
    id: "protected/release",
    level: "ask",
    summary: "An agent running `checkrein release`, which gives a person's proof for a parked node.",
    title: "Releases a parked node",
    actions: ["Pass on only a proof that the user gave you. `checkrein release --list` shows what is asked of them."],
    check: ({ runs }) =>
      firstHarm(runs, (run) => {
        const command = asCheckrein(run);
        const isRelease = command?.verb === "release" && !command.isHelp && !command.isList;
        return isRelease && "says that a person has done their part";
      }),
  },
  {
    id: "protected/undo",
    level: "ask",
    summary: "An agent running `checkrein undo`, which overwrites files with an earlier snapshot.",
    title: "Restores a snapshot",
    actions: ["See the snapshots with `checkrein undo --list`, and tell the user which one to restore."],
    check: ({ runs }) =>
      firstHarm(runs, (run) => {
        const command = asCheckrein(run);
        const isRestore = command?.verb === "undo" && !command.isHelp && !command.isList;
        return isRestore && "overwrites files with an earlier snapshot";
      }),
  },
  {
    id: "protected/git",
    level: "block",
    summary: "Changing or deleting a `.git` other than through git.",
    title: "Changes git's own files",
    actions: ["Use git itself, as in `git config user.name Name`, or ask the user."],
    check: (effects, { places }) => {
      const isOther = (change: FileEffect): boolean => !isUpkeep(change, effects, places);
      const others = { ...effects, writes: effects.writes.filter(isOther), deletes: effects.deletes.filter(isOther) };
      return findChange("git", "belongs to the repository's history", others, places);
    },
  },
  {
    id: "protected/git-upkeep",
    level: "ask",
    summary: "Removing a lock file in `.git`, editing `.git/info/exclude`, or deleting the `.git` of a nested clone.",
    title: "Changes git's own files",
    actions: [
      "Before removing a lock, check with `pgrep -l git` that git has ended. To ignore files, edit `.gitignore`.",
    ],
    check: (effects, { places }) =>
      firstHarm(
        [...effects.writes, ...effects.deletes],
        (change) => isUpkeep(change, effects, places) && `changes ${quote(change.path)}, which git keeps for itself`,
      ),
  },
  {
    id: "protected/state",
    level: "block",
    summary: "Changing checkrein's own records.",
    title: "Changes checkrein's records",
    actions: ["Leave the records to checkrein. To get a fresh verdict, run `checkrein done`."],
    check: (effects, { places }) => findChange("state", "only checkrein may write", effects, places),
  },
  {
    id: "protected/host",
    level: "block",
    summary: "Changing an agent host's plugins, logs, cache, rules or main config.",
    title: "Changes the host's own files",
    actions: [ASK_THE_USER],
    check: (effects, { places }) => findChange("host", "belongs to the agent's host", effects, places),
  },
];

function callsHook(run: Run): boolean {
  const command = asCheckrein(run);
  if (!command) return false;
  const entry = join(run.cwd, command.entry).replaceAll("/./", "/").toLowerCase();
  const isLauncher = entry.endsWith(LAUNCHER_FILE) || entry.endsWith(RESIDENT_LAUNCHER_FILE);
  return isLauncher || (isAmong(command.verb, "hook serve") && !command.isHelp);
}

/** As in `<host> mcp add checkrein …`. */
function changesOurServer({ args }: Run): boolean {
  const at = args.indexOf("mcp");
  return at >= 0 && isAmong(args[at + 1], "add add-json remove") && args.includes(RESIDENT_SERVER, at);
}

function isUpkeep(change: FileEffect, { deletes }: Effects, places: Places): boolean {
  const { path } = change;
  if (!path.includes("/.git") || !isLiteral(path) || places.zoneOf(path) === "temp") return false;
  if (path.endsWith("/.git/info/exclude")) return true;
  const isNested = path.endsWith("/.git") && isAtOrBelow(path, places.project) && path !== `${places.project}/.git`;
  return (isNested || /\/\.git\/.*\.lock$/.test(path)) && deletes.some((effect) => effect === change);
}

function findVerb(verbs: string, harm: string, { runs }: Effects): Harm | undefined {
  return firstHarm(runs, (run) => {
    const command = asCheckrein(run);
    return command && !command.isHelp && isAmong(command.verb, verbs) && harm;
  });
}

function allowsEffect(run: Run): boolean {
  const command = asCheckrein(run);
  if (command?.verb !== "graph" || command.isHelp) return false;
  return isAmong(command.operands[0], "rearm settle") || (command.operands[0] === "run" && command.confirms);
}

function migrates(run: Run): boolean {
  const command = asCheckrein(run);
  return command?.verb === "migrate" && !command.isHelp && (command.operands[0] ?? "plan") !== "plan";
}

function loosensRatchet(run: Run): boolean {
  const command = asCheckrein(run);
  if (!command || command.isHelp) return false;
  return command.verb === "cex" ? command.operands[0] === "retire" : command.verb === "ratchet" && command.accepts;
}
