import { CheckreinError } from "@checkrein/contracts";

/** Typed access to a host's JSON. Fields that nobody asks for are ignored, so a host can add any. */
export class Payload {
  readonly #fields: Readonly<Record<string, unknown>>;
  readonly #prefix: string;

  /** `name` says where in the whole payload this object is. */
  constructor(value: unknown, name?: string) {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      throw unreadable(name ? `its "${name}" is not an object` : "it is not a JSON object");
    }
    this.#fields = value as Record<string, unknown>;
    this.#prefix = name ? `${name}.` : "";
  }

  text(key: string): string {
    const value = this.optionalText(key);
    if (value === undefined) throw unreadable(`its "${this.#prefix}${key}" is missing or is not text`);
    return value;
  }

  optionalText(key: string): string | undefined {
    const value = this.#fields[key];
    return typeof value === "string" ? value : undefined;
  }

  flag(key: string): boolean {
    return this.#fields[key] === true;
  }

  object(key: string): Payload {
    return new Payload(this.#fields[key], this.#prefix + key);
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

export function unreadable(cause: string): CheckreinError {
  return new CheckreinError("CHECKREIN_BAD_PAYLOAD", `The hook payload cannot be read: ${cause}.`);
}
