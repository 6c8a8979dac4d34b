// Baselines and manifests are held to what they were at the base, so that editing one is no way to turn green.
import { isExpectedError, type Finding, type Ratchet, type RatchetContext } from "@checkrein/contracts";

export function acceptCommand(ratchet: string): string {
  return `checkrein ratchet baseline ${ratchet} --accept`;
}

/** How the change loosened or deleted a ratchet's files. */
export async function loosenedFiles(ratchet: Ratchet, { change, read }: RatchetContext): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { path: file, kind } of change.files) {
    if (kind === "added" || !ratchet.files.includes(file)) continue;
    const [before, after] = [await change.base.read(file, Infinity), read(file)];
    if (after === undefined) findings.push(deletedFile(ratchet, file));
    else if (before !== undefined) findings.push(...loosenings(ratchet, file, before, after));
  }
  return findings;
}

/** An earlier text that cannot be read held nothing, and mending it must stay possible. */
export function loosenings(ratchet: Ratchet, file: string, before: string, after: string): Finding[] {
  try {
    ratchet.loosenings?.(file, before, before);
  } catch (error) {
    const isFromNewerRelease = /"version"\s*:\s*(?:[2-9]|\d\d)/.test(before);
    if (!isExpectedError(error) || isFromNewerRelease) throw error;
    const message = "Its earlier version cannot be read, so the two were not compared.";
    return [{ id: `ratchet:${file}`, category: "ratchet.unchecked", status: "unchecked", file, message }];
  }
  return (ratchet.loosenings?.(file, before, after) ?? []).map((finding) => ({
    fix: `Restore ${file} from git.`,
    accept: acceptCommand(ratchet.name),
    ...finding,
  }));
}

export function deletedFile({ name }: Ratchet, file: string): Finding {
  return {
    id: `ratchet:${file}`,
    category: "ratchet.deleted",
    status: "red",
    file,
    message: `This file was deleted, which switches off what the ${name} ratchet held.`,
    fix: "Restore it from git.",
  };
}
