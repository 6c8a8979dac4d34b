// Keeping credentials out of records.
import { isCredentialName } from "@checkrein/workspace";
import { mapStrings } from "./values.js";

const MASK = "***";

const isInEnv = (keys: readonly string[]): boolean => keys.at(-2) === "env";
/** A case's `meta`, or an assertion's expected value, may well have a field called `key`. */
const isCredential = (keys: readonly string[]): boolean =>
  (isInEnv(keys) || keys.includes("config")) && isCredentialName(keys.at(-1));

/** A definition as it may be stored: without any `env` value, or any config value with a credential's name. */
export function maskDefinition<Value>(definition: Value): Value {
  return mapStrings(definition, (text, keys) => (isInEnv(keys) || isCredential(keys) ? MASK : text));
}

/** A definition as it is hashed, so that a rotated key is no mismatch and any other changed variable is one. */
export function withoutCredentials<Value>(definition: Value): Value {
  return mapStrings(definition, (text, keys) => (isCredential(keys) ? MASK : text));
}

/** The values to hide wherever they turn up. Hiding a path or a short word such as "test" would spoil the evidence. */
export function secretsIn(definition: unknown): string[] {
  const found: string[] = [];
  let previous = "";
  mapStrings(definition, (text, keys) => {
    const [, flag, value = ""] =
      /^--([\w-]+)[= ]([^-].*)$/s.exec(
        /^--[\w-]+$/.test(previous) && !text.startsWith("-") ? `${previous} ${text}` : text,
      ) ?? [];
    if (/args$/i.test(keys.at(-1) ?? "") && isCredentialName(flag) && value.length >= 8) found.push(value);
    previous = text;
    const isOrdinary = text.length < 8 || /^([a-z]{1,11}|(\/|[A-Z]:\\).*)$/.test(text);
    if ((isCredential(keys) && text.length >= 4) || (isInEnv(keys) && !isOrdinary)) found.push(text);
    return text;
  });
  return found;
}

export class Masker {
  /** Longest first, since one may hold another. */
  readonly #secrets: string[];

  constructor(secrets: readonly string[]) {
    const spellings = secrets.flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      ...longLinesOf(secret),
    ]);
    this.#secrets = [...new Set(spellings)].sort((a, b) => b.length - a.length);
  }

  get isEmpty(): boolean {
    return this.#secrets.length === 0;
  }

  text(text: string): string {
    return this.#secrets.reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
  }

  value<Value>(value: Value): Value {
    return this.#secrets.length === 0 ? value : mapStrings(value, (text) => this.text(text));
  }

  /** The same buffer if it holds none. */
  bytes(bytes: Buffer): Buffer {
    const present = this.#secrets.filter((secret) => bytes.includes(secret));
    const masked = present.reduce(
      (rest, secret) => rest.replaceAll(Buffer.from(secret).toString("latin1"), MASK),
      present.length > 0 ? bytes.toString("latin1") : "",
    );
    return present.length > 0 ? Buffer.from(masked, "latin1") : bytes;
  }
}

/** Output is logged line by line, so a key of several lines never shows whole. */
function longLinesOf(secret: string): string[] {
  return secret.split(/\r?\n/).filter((line) => line.length >= 16);
}
