import { posix } from "node:path";
import { declaring, emitting } from "../credentials/declared.js";
import { isCredentialFile, isCredentialFolder } from "../credentials/well-known.js";
import type { Effects, Exposure, FileEffect } from "../effects/effects.js";
import { ANY_DEPTH, GLOB, isLiteral, isPattern, startsUnknown } from "../marks.js";
import { fixedPartOf } from "../paths/patterns.js";
import type { Places } from "../paths/places.js";
import type { Secret } from "../types.js";
import { ANY_MACHINE, firstHarm, quote, type Facts, type Harm, type Rule } from "./rule.js";

const CAUSES: Record<Exposure["how"], string> = {
  prints: "would print",
  copies: "would copy",
  opaque: "gives a program that cannot be named",
};

/** A wildcard that ends like this needs no look at the disk. */
const SOURCE_FILE = /\.([cm]?[jt]sx?|py|rs|go|java|rb|[ch]|cpp|css|html|md|sh|log|sql|csv)$/;

export const credentialRules: Rule[] = [
  {
    id: "credentials/declared",
    level: "block",
    summary: "Printing, copying or sending a credential that the project [declares](credentials.md).",
    title: "Exposes a declared credential",
    actions: [
      "Give the path to a program that prints only something public, as in `sha256sum path/to/key`.",
      "To search, name the folders that hold no credential. To keep a command's output, redirect it to a file.",
    ],
    check: findDeclared,
  },
  {
    id: "credentials/well-known",
    level: "ask",
    summary: "Printing a file that holds credentials by convention, such as `.env` or a private key, or a login token.",
    title: "Prints a credential",
    reaches: ANY_MACHINE,
    actions: [
      "List the names alone with `cut -d= -f1 .env`, or test for one with `grep -q '^NAME=' .env`.",
      "Let the program that needs the credential read it, as in `node --env-file=.env app.js`.",
    ],
    check: ({ prints, emits }, { places, options: { secrets = [] } }) =>
      firstHarm(prints, (file) => {
        const path = wellKnownIn(file, places);
        return path && `puts the credentials in ${quote(path)} into the transcript`;
      }) ??
      firstHarm(
        emits,
        (run) => !emitting(run, secrets) && "yields a credential, which this command puts into the transcript",
      ),
  },
  {
    id: "credentials/send",
    level: "ask",
    summary: "Sending such a file to another machine.",
    title: "Sends a credential away",
    actions: [
      "Send a template with no values, as in `scp .env.example host:app/`, and leave the real one to the user.",
    ],
    check: ({ sends }, { places }) =>
      firstHarm(sends, (file) => {
        const path = wellKnownIn(file, places);
        return path && `sends the credentials in ${quote(path)} to another machine`;
      }),
  },
];

function findDeclared({ exposures, prints, sends, emits }: Effects, { places, options }: Facts): Harm | undefined {
  const { secrets = [] } = options;
  if (secrets.length === 0) return undefined;
  const staysDeclared = ({ destination }: Exposure): boolean =>
    destination !== undefined && declaring({ path: destination, isRecursive: false }, secrets, places) !== undefined;
  const uses: Exposure[] = [
    ...exposures.filter((use) => !staysDeclared(use)),
    ...prints.map((file) => ({ ...file, how: "prints" as const })),
    ...sends.map((file) => ({ ...file, how: "copies" as const })),
  ];
  return (
    firstHarm(uses, (use) => {
      // Were the root not exempt in the shell, every search would be refused.
      const isRoot = [places.project, `${places.project}/${ANY_DEPTH}`].includes(use.path);
      const secret = isRoot && !use.isSearchTool ? undefined : declaring(use, secrets, places);
      return secret && `${CAUSES[use.how]} ${quote(use.path)}, which holds ${describe(secret)}`;
    }) ??
    firstHarm(emits, (run) => {
      const secret = emitting(run, secrets);
      return secret && `would print ${describe(secret)}`;
    })
  );
}

function describe({ id, why }: Secret): string {
  return `the declared credential ${quote(id)}${why ? ` (${why})` : ""}`;
}

/** A search through a project is not refused for the `.env` that may be in it. */
function wellKnownIn({ path, isRecursive }: FileEffect, { home, disk }: Places): string | undefined {
  if (isCredentialFile(path.replace(new RegExp(`${GLOB}\\*$`), ""), home) && !isSearchable(path)) return path;
  if (startsUnknown(path) || SOURCE_FILE.test(path)) return undefined;
  if (isRecursive && isCredentialFolder(fixedPartOf(path), home)) return path;
  if (isLiteral(path) || path.endsWith(ANY_DEPTH)) return undefined;
  const isCredential = (found: string): boolean =>
    disk.isFolder(found) ? isRecursive && isCredentialFolder(found, home) : isCredentialFile(found, home);
  const found = disk.search(path);
  if (found && found.length > 0) return found.find(isCredential);
  return isCredentialFile(path.replace(new RegExp(`\\.?${GLOB}\\*$`), ""), home) ? path : undefined;
}

function isSearchable(path: string): boolean {
  return !startsUnknown(path) && isPattern(posix.basename(path));
}
