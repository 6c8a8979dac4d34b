// Reading an agent's JSON. It may print anything, so nothing here throws.
import { asPayload, decoded, type Payload } from "../payload.js";
import type { Dialect } from "./conversation.js";

/** A dialect whose protocol is one JSON object a line. Any other line is a log line. */
export function jsonDialect(
  dialect: Omit<Dialect, "read"> & { read(message: Payload): boolean | Promise<boolean> },
): Dialect {
  return {
    ...dialect,
    read(line) {
      const message = asPayload(decoded(line));
      return message !== undefined && dialect.read(message);
    },
  };
}

/** The objects in a list. Anything else has none. */
export function objectsIn(list: unknown): Payload[] {
  return Array.isArray(list) ? list.flatMap((item) => asPayload(item) ?? []) : [];
}

/** Content that is text, or a list of blocks of which some are. */
export function textIn(content: unknown): string {
  if (typeof content === "string") return content;
  return objectsIn(content)
    .flatMap((block) => block.optionalText("text") ?? [])
    .join("\n");
}
