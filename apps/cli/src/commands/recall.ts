import path from "node:path";
import { badUsage } from "@checkrein/contracts";
import { formatRecall, parseAsOf, recall as search, recallMap } from "@checkrein/memory/recall";
import { statIfPresent } from "@checkrein/workspace";
import { memorySettings } from "../memory-settings.js";
import { projectRoot, shortPath } from "../project.js";
import { oneLine, printJson } from "../terminal.js";

interface Flags {
  files?: string[];
  tag?: string[];
  center?: string;
  k?: number;
  asOf?: string;
  includeSuperseded?: boolean;
  offline?: boolean;
  format?: "lines" | "json" | "map";
  json?: boolean;
}

export async function recall(words: string[], flags: Flags): Promise<number> {
  const { tag: tags, k, includeSuperseded, offline, json, format = json ? "json" : "lines" } = flags;
  const root = projectRoot();
  const query = words.join(" ").trim();
  const files = flags.files
    ?.flatMap((list) => list.split(","))
    .filter(Boolean)
    .map((file) => fromRoot(file.trim(), root));
  const center = flags.center && fromRoot(flags.center, root);
  if (!query && !files && !tags && !center)
    throw badUsage(
      "Say what to look for, as in `checkrein recall flaky date tests`, or give --files, --tag or --center.",
    );

  const request = { query, files, tags, center, k, includeSuperseded };
  const options = {
    embedder: (await memorySettings(root)).embedder,
    offline,
    asOf: flags.asOf === undefined ? undefined : timeIn(flags.asOf),
  };
  const { notices, ...found } = await (format === "map" ? recallMap : search)(root, request, options);
  if ("map" in found) console.log(JSON.stringify(found.map, null, 2));
  else if (format === "json") printJson({ ...found, notices });
  else console.log(formatRecall(found));
  for (const notice of notices) console.error(oneLine(notice));
  return 0;
}

/** A name that is no file from here is taken to be from the root already. */
function fromRoot(name: string, root: string): string {
  const absolute = path.resolve(name);
  return path.isAbsolute(name) || /^\.\.?[/\\]/.test(name) || statIfPresent(absolute)
    ? shortPath(absolute, root).replaceAll("\\", "/")
    : name;
}

function timeIn(text: string): number {
  const time = parseAsOf(text);
  if (time !== undefined) return time;
  throw badUsage(`--as-of must be a time such as 2026-03-04 or "2026-03-04 09:15", but is "${text}".`);
}
