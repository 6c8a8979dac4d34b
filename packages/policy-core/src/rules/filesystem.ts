import { posix } from "node:path";
import { isCredentialFile } from "../credentials/well-known.js";
import { removalsIn, type FileEffect } from "../effects/effects.js";
import { isBuildFolder, isRebuildable, isToolOutput } from "../loss/rebuildable.js";
import { ANY_DEPTH, isKnown, isLiteral, isPattern, startsUnknown } from "../marks.js";
import { coversFolder, firstCovered } from "../paths/patterns.js";
import type { Places } from "../paths/places.js";
import { isAmong } from "../words.js";
import { lossCheck } from "./loss.js";
import { ANY_MACHINE, firstHarm, quote, type Rule } from "./rule.js";

const SYSTEM_FOLDERS =
  "/bin /boot /dev /etc /home /lib /lib32 /lib64 /opt /proc /root /run /sbin /srv /sys /usr /var " +
  "/usr/bin /usr/lib /usr/lib64 /usr/local /usr/sbin /usr/share /var/lib " +
  "/Applications /Library /System /Users /Volumes /private/etc /private/var /c/Windows /c/Users";

const NAME_THE_TARGET = "Name just the folders that should go, as in `rm -rf ./dist`.";

export const catastropheRules: Rule[] = [
  {
    id: "filesystem/wipe",
    reaches: ANY_MACHINE,
    level: "block",
    summary: "Deleting, emptying or moving the root folder, anybody's home folder or a system folder.",
    title: "Wipes the system or the home",
    actions: [NAME_THE_TARGET, "If the path holds a variable, check that it is set, or write the path out."],
    check: (effects, { places }) =>
      firstHarm(removalsIn(effects), (effect) => {
        const folder = vitalFolderIn(effect, places) ?? otherHomeIn(effect, places);
        return folder && `would wipe ${quote(folder)}`;
      }),
  },
  {
    id: "filesystem/system-permissions",
    reaches: ANY_MACHINE,
    level: "block",
    summary: "Changing the mode or owner of the root folder, or of everything in the home folder or a system folder.",
    title: "Ruins permissions",
    actions: ["Change only the files that need it, as in `chmod u+x ./script.sh`."],
    check: ({ accessChanges }, { places }) =>
      firstHarm(accessChanges, (effect) => {
        const folder = (effect.isRecursive || coversFolder(effect.path, "/", false)) && vitalFolderIn(effect, places);
        return folder && `changes the permissions of all of ${quote(folder)}, which cannot be undone`;
      }),
  },
];

export const deleteRules: Rule[] = [
  {
    id: "filesystem/delete-project",
    level: "ask",
    summary: "Deleting the project's folder, or everything in it.",
    title: "Deletes the project",
    actions: [NAME_THE_TARGET],
    check: ({ deletes }, { places }) =>
      firstHarm(
        deletes,
        ({ path, isRecursive, isMove }) =>
          !isMove && coversFolder(path, places.project, isRecursive) && "deletes the whole project",
      ),
  },
  {
    id: "filesystem/delete-outside",
    reaches: ANY_MACHINE,
    level: "ask",
    summary:
      "Outside the project and the temp folders: deleting a folder, a credential or files by a wildcard or a search, or emptying a file.",
    title: "Deletes outside the project",
    actions: [
      "Keep scratch files in the project or in a folder from `mktemp -d`, and leave other folders to the user.",
    ],
    check: ({ deletes, writes }, { places }) =>
      firstHarm(deletes, ({ path, isRecursive, isMove }) => {
        if (isMove || startsUnknown(path) || (places.isRemote && isOutput(path))) return false;
        if (places.zoneOf(path) !== "outside") return false;
        const isGrave = isRecursive || isPattern(path) || isCredentialFile(path, places.home);
        return isGrave && `deletes ${quote(path)}, outside the project`;
      }) ??
      firstHarm(writes, ({ path, isErasure }) => {
        if (!isErasure || path.startsWith("/dev/") || places.zoneOf(path) !== "outside") return false;
        const holdsWork = !isRebuildable(posix.basename(path)) && (isPattern(path) || places.disk.isOnDisk(path));
        return holdsWork && `empties ${quote(path)}, outside the project`;
      }),
  },
  {
    id: "filesystem/delete-unknown",
    reaches: ANY_MACHINE,
    level: "ask",
    summary: "Deleting a folder that is known only once the command runs, and could be anywhere.",
    title: "Deletes an unknown folder",
    actions: ["Print the path first, then delete it by name, as in `rm -rf ./dist`."],
    check: ({ deletes }, { places }) =>
      firstHarm(deletes, ({ path, isRecursive, isMove }) => {
        if (isMove || !isRecursive || isKnown(path) || isOutput(path)) return false;
        const isAnyOfProject = path.replace(`/${ANY_DEPTH}`, "").slice(0, -1) === `${places.project}/`;
        return (startsUnknown(path) || isAnyOfProject) && "deletes folders whose paths cannot be told in advance";
      }),
  },
  {
    id: "filesystem/delete-uncommitted",
    level: "ask",
    summary: "Deleting files in the project that git has no copy of and that no build makes again.",
    title: "Deletes uncommitted work",
    actions: ["Commit the files first, or set them aside with `git stash push --include-untracked`."],
    check: lossCheck("deletes work of which git has no copy", "delete"),
  },
];

/** Safe to delete wherever it turns out to be, because a build makes it again. */
function isOutput(path: string): boolean {
  return isBuildFolder(posix.basename(path)) || isToolOutput(posix.basename(path));
}

function vitalFolderIn({ path, isRecursive }: FileEffect, places: Places): string | undefined {
  const vital = ["/", places.home, places.homeAsNamed, ...SYSTEM_FOLDERS.split(" ")];
  return firstCovered(path, vital, isRecursive);
}

function otherHomeIn({ path, isRecursive }: FileEffect, places: Places): string | undefined {
  const [, parent = "", user = ""] = path.split("/");
  if (!isRecursive || !isAmong(parent, "home Users") || !isLiteral(user) || isOutput(user)) return undefined;
  const home = `/${parent}/${user}`;
  return coversFolder(path, home, true) && places.zoneOf(home) === "outside" ? home : undefined;
}
