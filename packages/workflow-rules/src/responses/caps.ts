import type { ResponseSettings } from "@checkrein/contracts/workflow";
import { APEX_RESPONSES } from "../apex/responses.js";
import { groupsOf } from "./groups.js";

/** The input with its arguments lowered, or null if there is none to lower. The default caps are the preset's. */
export function capVerbosity(
  tool: string,
  input: unknown,
  caps: ResponseSettings["caps"] = APEX_RESPONSES.caps,
): Record<string, unknown> | null {
  if (typeof input !== "object" || input === null || Array.isArray(input)) return null;
  const values = new Map<string, unknown>(Object.entries(input));
  let isLowered = false;
  for (const { max = {}, setsMissing = false } of groupsOf(tool, caps)) {
    for (const [name, most] of Object.entries(max)) {
      const value = values.get(name) ?? (setsMissing ? Infinity : undefined);
      // Models sometimes quote a number, and servers accept that.
      const isOver = (typeof value === "number" || typeof value === "string") && Number(value) > most;
      if (!isOver) continue;
      values.set(name, typeof value === "string" ? String(most) : most);
      isLowered = true;
    }
  }
  return isLowered ? Object.fromEntries(values) : null;
}
