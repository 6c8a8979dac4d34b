import type { WireEvent } from "@checkrein/adapters-core/driver";
import * as z from "zod";
import { jsonIn } from "./answerers/wording.js";

/** A line of the wire protocol, as a custom protocol's `parseEvent` returns it. Null for any other line. */
export function parseWireEvent(line: string): WireEvent | null {
  const schema = z.looseObject({ type: z.enum(["ready", "progress", "interrupt", "done", "error"]) });
  const event = schema.safeParse(jsonIn(line)?.value).data;
  if (!event) return null;
  const { type, ...body } = event;
  const ending = type === "done" || type === "error" ? { exitReason: type } : {};
  return { tag: type, [type]: { ...ending, ...body } } as WireEvent;
}
