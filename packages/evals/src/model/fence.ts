import { randomBytes } from "node:crypto";

/** Wraps an agent's text as data. It cannot close the fence, because it cannot know the marker. */
export function fenced(label: string, text: string): string {
  const marker = randomBytes(12).toString("hex");
  return `<<<BEGIN ${label} ${marker}>>>\n${text}\n<<<END ${label} ${marker}>>>`;
}
