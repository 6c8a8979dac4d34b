import { CheckreinError, isRecord } from "@checkrein/contracts";

/** Typed access to a host's JSON. Fields that nobody asks for are ignored, so a host can add any. */
export class Payload {
  readonly #fields: Readonly<Record<string, unknown>>;
  readonly #prefix: string;

  /** `name` says where in the whole payload this object is. */
  constructor(value: unknown, name?: string) {
    if (!isRecord(value)) throw unreadable(name ? `its "${name}" is not an object` : "it is not a JSON object");
    this.#fields = value;
    this.#prefix = name ? `${name}.` : "";
  }

  /** From the first of the keys that holds any. */
  text(key: string, ...otherKeys: string[]): string {
    const value = this.optionalText(key, ...otherKeys);
    if (value === undefined) throw unreadable(`its "${this.#prefix}${key}" is missing or is not text`);
    return value;
  }

  optionalText(...keys: string[]): string | undefined {
    return keys.map((key) => this.#fields[key]).find((value) => typeof value === "string");
  }

  /** The texts in a field that holds one, or a list. */
  texts(key: string): string[] {
    return [this.#fields[key]].flat().filter((value) => typeof value === "string");
  }

  optionalNumber(key: string): number | undefined {
    const value = this.#fields[key];
    return typeof value === "number" ? value : undefined;
  }

  has(...keys: string[]): boolean {
    return keys.some((key) => this.#fields[key] !== undefined && this.#fields[key] !== null);
  }

  flag(key: string): boolean {
    return this.#fields[key] === true;
  }

  object(key: string): Payload {
    return new Payload(this.#fields[key], this.#prefix + key);
  }

  optionalObject(key: string): Payload | undefined {
    return isRecord(this.#fields[key]) ? this.object(key) : undefined;
  }

  /** Undefined if the field is not a list. */
  objects(key: string): Payload[] | undefined {
    const value = this.#fields[key];
    return Array.isArray(value)
      ? value.map((item, index) => new Payload(item, `${this.#prefix}${key}[${index}]`))
      : undefined;
  }

  raw(key: string): unknown {
    return this.#fields[key];
  }
}

/** Undefined for anything but an object. */
export function asPayload(value: unknown): Payload | undefined {
  return isRecord(value) ? new Payload(value) : undefined;
}

/** Some hosts send an object as JSON text. Any other value comes back as it is. */
export function decoded(value: unknown): unknown {
  if (typeof value !== "string" || !value.trimStart().startsWith("{")) return value;
  try {
    return JSON.parse(value);
  } catch (error) {
    if (error instanceof SyntaxError) return value;
    throw error;
  }
}

export function unreadable(cause: string): CheckreinError {
  return new CheckreinError("CHECKREIN_BAD_PAYLOAD", `The hook payload cannot be read: ${cause}.`);
}
