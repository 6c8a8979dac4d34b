// A waiver that an agent added without approval does not count, in later sessions either.
import type { HookContext, Records, ToolCall } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { sha256 } from "@checkrein/workspace";
import * as z from "zod/mini";
import { keyOf, readWaivers, type Waiver } from "./file.js";

const standingFormat = recordFormat(1, z.object({ isApproved: z.boolean() }));
const nameOf = (waiver: Waiver): string => `waivers/${sha256(keyOf(waiver))}`;

/** Records that a person stands behind these waivers. */
export function approveWaivers(project: Records, waivers: readonly Waiver[]): void {
  for (const waiver of waivers) project.write(nameOf(waiver), standingFormat, { isApproved: true });
}

/** For waivers that appeared while an agent was working. One that a person has approved stays approved. */
export function suspectWaivers(project: Records, waivers: readonly Waiver[]): void {
  for (const name of waivers.map(nameOf))
    if (!project.has(name)) project.write(name, standingFormat, { isApproved: false });
}

/** Whether an agent added it, and no person has approved it. */
export function isUnapproved(project: Records, waiver: Waiver): boolean {
  return project.read(nameOf(waiver), standingFormat)?.isApproved === false;
}

/** After a call that a person said yes to, approves the waivers that they could read in it, and no others. */
export function approveWaiversIn({ actions }: ToolCall, { root, projectRecords }: HookContext): void {
  const unquoted = (text: string): string => text.replace(/['"\\]/g, "");
  const shown = unquoted(actions.map(({ command, content }) => command ?? content).join("\n"));
  const waivers = readWaivers(root);
  // An id that only begins another one waives more than the person read.
  const isShown = (id: string): boolean =>
    shown
      .split(unquoted(id))
      .slice(1)
      .some((rest) => !/^[\w:@./-]/.test(rest));
  approveWaivers(
    projectRecords,
    waivers.filter(({ id }) => isShown(id)),
  );
}
