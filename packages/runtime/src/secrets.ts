// The credentials manifest, and what a session remembers of it.
import path from "node:path";
import { SECRETS_FILE, listSome, type Records } from "@checkrein/contracts";
import { fields, firstFormatList, oneOrMoreGlobs, parseJsonc, recordFormat } from "@checkrein/contracts/schema";
import { uncoveredPartOf, type Secret } from "@checkrein/policy-core";
import { readExactFile, tolerateFileErrors } from "@checkrein/workspace";
import * as z from "zod/mini";

const SEEN = "secrets";
const seenFormat = recordFormat<{ secrets: Secret[] }>(1, () => {
  const globs = z.optional(z.array(z.string()));
  return z.object({
    secrets: z.array(z.object({ id: z.string(), paths: globs, emits: globs, why: z.optional(z.string()) })),
  });
});

/** The entries of a project's manifest, or none if it has no manifest. Throws, naming the line, if it is invalid. */
export function loadSecrets(root: string): Secret[] {
  const text = readExactFile(path.join(root, SECRETS_FILE));
  return text === undefined ? [] : parseSecrets(text);
}

/** The entries in the text of a manifest. Throws, naming the line, if it is invalid. */
export function parseSecrets(text: string): Secret[] {
  const aName = 'a name such as "deploy-key"';
  const entry = fields({
    id: z.string(aName).check(z.regex(/\S/, aName)),
    paths: z.optional(oneOrMoreGlobs()),
    emits: z.optional(oneOrMoreGlobs()),
    why: z.optional(z.string("a sentence")),
  }).check(z.refine(({ paths, emits }) => Boolean(paths ?? emits), 'an entry with "paths" or "emits"'));
  const entries = parseJsonc({ name: SECRETS_FILE, text }, firstFormatList(entry, "a list of entries"));
  return entries.map(({ paths = [], emits = [], ...rest }) => ({
    ...rest,
    paths: [paths].flat(),
    emits: [emits].flat(),
  }));
}

/** An agent must not get past an entry by deleting it, so a session keeps every glob that it has seen. */
export function secretsInForce(root: string, session: Records): { secrets: Secret[]; dropped: Secret[] } {
  const declared = loadSecrets(root);
  const seen = session.read(SEEN, seenFormat)?.secrets ?? [];
  const unlisted = seen.flatMap((secret) => unlistedPartOf(secret, declared) ?? []);
  const secrets = [...declared, ...unlisted];
  if (secrets.some((secret) => unlistedPartOf(secret, seen))) {
    tolerateFileErrors(() => {
      session.write(SEEN, seenFormat, { secrets });
    });
  }
  // A glob that was widened is kept too, but nothing was lost that the user should hear of.
  return { secrets, dropped: unlisted.flatMap((secret) => uncoveredPartOf(secret, declared) ?? []) };
}

export function droppedSecretsNotice(dropped: readonly Secret[]): string {
  const names = dropped.map(({ id, paths = [], emits = [] }) => `${id} (${listSome([...paths, ...emits])})`);
  return `checkrein: ${SECRETS_FILE} no longer covers ${names.join(", ")}. That stays in force until the next session.`;
}

function unlistedPartOf(secret: Secret, others: readonly Secret[]): Secret | undefined {
  const unlisted = (key: "paths" | "emits"): string[] =>
    (secret[key] ?? []).filter((glob) => !others.some((other) => other[key]?.includes(glob)));
  const [paths, emits] = [unlisted("paths"), unlisted("emits")];
  return paths.length + emits.length > 0 ? { ...secret, paths, emits } : undefined;
}
