import fs from "node:fs";
import path from "node:path";
import { readTextFile } from "@checkrein/workspace";
import { readAllowlist, type AllowEntry } from "./allowlist.js";
import { locateFindings, type PromptFinding } from "./audit-text.js";
import { findPrompts } from "./find-prompts.js";

export interface AuditOptions {
  /** Every other path, and each in the result, is relative to this. */
  root: string;
  /** Files and folders. */
  paths: readonly string[];
  /** The default is `.checkrein/prompt-audit.json`, if there is one. */
  allowlist?: string;
}

export interface PromptAudit {
  files: string[];
  findings: PromptFinding[];
  /** How many more a comment or the allowlist allowed. */
  suppressed: number;
  /** Entries that allowed nothing, though their file was scanned or is gone. */
  spent: AllowEntry[];
  /** Why the allowlist allows nothing. */
  allowlistFault: string | null;
}

/** Audits files, under an allowlist. Throws if a path does not exist or a file cannot be read. */
export function auditPrompts({ root, paths, allowlist }: AuditOptions): PromptAudit {
  const nameOf = (file: string): string => path.relative(root, path.resolve(root, file)).replaceAll(path.sep, "/");
  const { entries, fault = null } = readAllowlist(root, allowlist);
  const files = findPrompts(paths.map((place) => path.resolve(root, place))).map(nameOf);
  const listed = entries.map((entry) => ({ entry, file: nameOf(entry.path.replaceAll("\\", "/")), isUsed: false }));

  const findings: PromptFinding[] = [];
  let suppressed = 0;
  for (const file of files) {
    const own = listed.filter((one) => one.file === file);
    for (const { finding, wholeLine, isAllowed } of locateFindings(
      readTextFile(path.resolve(root, file)) ?? "",
      file,
    )) {
      const allowing = own.filter(({ entry }) => entry.rule === finding.rule && wholeLine.includes(entry.text));
      for (const one of allowing) one.isUsed = true;
      if (isAllowed || allowing.length > 0) suppressed++;
      else findings.push(finding);
    }
  }
  const spent = listed
    .filter(({ file, isUsed }) => !isUsed && (files.includes(file) || !fs.existsSync(path.resolve(root, file))))
    .map(({ entry }) => entry);
  return { files, findings, suppressed, spent, allowlistFault: fault };
}
