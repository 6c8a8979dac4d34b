import type { Tone } from "@checkrein/page";
import type { Report } from "../types.js";
import { counted } from "./words.js";

/** The report in a few words. With a record that could not be read, it is never good news. */
export function headlineOf({ needs, problems, log, oneShot, campaigns }: Report): { text: string; tone: Tone } {
  const unread = problems.length > 0 ? "some records could not be read" : undefined;
  if (needs.length > 0) {
    const text = `${counted(needs.length, "thing")} ${needs.length === 1 ? "needs" : "need"} you`;
    return {
      text: unread ? `${text}, and ${unread}` : text,
      tone: needs.some(({ kind }) => kind === "verdict") ? "bad" : "warn",
    };
  }
  if (unread) return { text: "Some records could not be read", tone: "warn" };
  const isFresh = log.decisions === 0 && campaigns.length === 0 && typeof oneShot?.rate !== "number";
  return isFresh
    ? { text: "Nothing has been recorded yet", tone: "plain" }
    : { text: "Nothing needs you", tone: "good" };
}
