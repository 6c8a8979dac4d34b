// When two identities name one thing.
import { toClassKey } from "../class-key.js";
import type { Recurrence } from "./find.js";

export type Subject = Pick<Recurrence, "identity" | "isClass">;

/** A class is named in any spelling. A finding's key must be exact, since `src/a.ts` and `src-a.ts` are two places. */
export function namedBy(entries: readonly { identity: string }[]): (subject: Subject) => boolean {
  const exact = new Set(entries.map(({ identity }) => identity.normalize("NFC")));
  const classes = new Set([...exact].map(asClass));
  return ({ identity, isClass }) => (isClass ? classes.has(asClass(identity)) : exact.has(identity.normalize("NFC")));
}

function asClass(identity: string): string {
  const at = identity.indexOf("|") + 1;
  const name = identity.slice(at);
  return identity.slice(0, at).normalize("NFC") + (toClassKey(name) ?? name);
}
