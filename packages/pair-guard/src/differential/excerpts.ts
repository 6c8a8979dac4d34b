// Bytes, for a person to compare.
import { isUtf8 } from "node:buffer";
import type { Bytes } from "./run.js";

const SHOWN_BYTES = 200;

/** A line for each side, or none if they are equal. */
export function describeDifference(source: Bytes, mirror: Bytes): string[] {
  const differing = (["stdout", "stderr"] as const).filter((stream) => !source[stream].equals(mirror[stream]));
  if (differing.length === 0 && source.exit === mirror.exit) return [];
  return Object.entries({ source, mirror }).map(([side, answer]) => {
    const streams = (differing.length > 0 ? differing : (["stdout"] as const)).map(
      (stream) => `${stream} ${excerpt(answer[stream], firstDifference(source[stream], mirror[stream]))}`,
    );
    return `${side}: exit ${String(answer.exit)}, ${streams.join(", ")}`;
  });
}

function firstDifference(a: Buffer, b: Buffer): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at;
}

/** Quoted and on one line, from around an offset. What would be invisible or misread is escaped. */
export function excerpt(bytes: Buffer, around = 0): string {
  const start = bytes.length <= SHOWN_BYTES ? 0 : Math.max(0, around - SHOWN_BYTES / 2);
  const part = bytes.subarray(start, start + SHOWN_BYTES);
  const text = isUtf8(bytes)
    ? JSON.stringify(part.toString())
    : JSON.stringify(part.toString("latin1")).replace(
        /[\x80-\xff]/g,
        (byte) => `\\x${byte.charCodeAt(0).toString(16)}`,
      );
  const visible = text.replace(/(?! )[\p{Z}\p{C}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16) ?? ""}}`);
  return `${start > 0 ? "…" : ""}${visible}${start + SHOWN_BYTES < bytes.length ? "…" : ""}`;
}
