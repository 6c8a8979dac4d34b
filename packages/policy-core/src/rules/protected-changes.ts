// Whether what a call writes or deletes reaches a protected path.
import { posix } from "node:path";
import type { Effects, Write } from "../effects/effects.js";
import { ANY_DEPTH, isLiteral, isPattern, startsUnknown } from "../marks.js";
import { fromNative, join, segmentsOf } from "../paths/names.js";
import { relatorOf, type Relator } from "../paths/patterns.js";
import type { Places } from "../paths/places.js";
import { MOVED_BY, PROTECTED_PATHS, type ProtectedPath, type Protection } from "./protected-paths.js";
import { firstHarm, quote, type Harm } from "./rule.js";

type Row = Omit<ProtectedPath, "protection">;

/** Where a change lands. */
interface Reach {
  change: Write;
  path: string;
  isGuess: boolean;
  relateTo: Relator;
}

export function changesNoFile({ writes, deletes, accessChanges }: Effects): boolean {
  return writes.length + deletes.length + accessChanges.length === 0;
}

export function rowFor(file: string, { project }: Places): Row {
  return { path: posix.relative(project, join(project, file)), under: ["project"] };
}

export function findChange(protection: Protection, role: string, effects: Effects, places: Places): Harm | undefined {
  if (changesNoFile(effects)) return undefined;
  const rows = PROTECTED_PATHS.filter((row) => row.protection === protection);
  return findChangeIn(rows, role, effects, places);
}

export function findChangeIn(rows: readonly Row[], role: string, effects: Effects, places: Places): Harm | undefined {
  // `chmod -R u+w .` passes over protected files without being aimed at them.
  const aimed = effects.accessChanges.map((effect) => ({ ...effect, isRecursive: false }));
  const changes = [...effects.writes, ...effects.deletes, ...aimed];
  const locations = rows.flatMap((row) => locate(row, places).map((location) => ({ row, location })));
  return firstHarm(changes, (change) => {
    const reach = reachOf(change, places);
    const path =
      locations.find(({ row, location }) => touches(reach, row, location, places) && applies(row, places))?.location ??
      (rows.some((row) => row.isEverywhere && hasNameOf(row, change.path, places)) && change.path);
    return path && `changes ${quote(path)}, which ${role}`;
  });
}

function applies({ onlyWith }: Row, { disk, project }: Places): boolean {
  return onlyWith === undefined || disk.exists(`${project}/${onlyWith}`);
}

/** Where a row is on this disk. If it is a link, both the link and its target count. */
function locate({ path, under }: Row, places: Places): string[] {
  const locations: string[] = [];
  const name = path.endsWith("/") ? path.slice(0, -1) : path;
  const moved = under.includes("home") ? whereMoved(name, places) : [];
  for (const named of [...under.map((base) => `${places[base]}/${name}`), ...moved]) {
    const link = places.disk.resolve(named, false);
    locations.push(link);
    if (places.disk.isLink(link)) locations.push(places.disk.resolve(link));
  }
  return locations;
}

function whereMoved(name: string, { env, cwd }: Places): string[] {
  const folder = name.slice(0, name.indexOf("/"));
  const moved = env[MOVED_BY[folder] ?? ""]?.trim();
  return moved ? [join(cwd, fromNative(moved)) + name.slice(folder.length)] : [];
}

function reachOf(change: Write, { project }: Places): Reach {
  // In `$ROOT/.claude/settings.json`, the unknown part may well be the project.
  const isGuess = startsUnknown(change.path);
  const path = isGuess ? change.path.replace(/^[^/]*/, () => project) : change.path;
  return { change, path, isGuess, relateTo: relatorOf(path) };
}

function touches({ change, path, isGuess, relateTo }: Reach, row: Row, location: string, { disk }: Places): boolean {
  const relation = relateTo(location);
  if (relation === "apart" || (isGuess && isPattern(path))) return false;

  if (relation === "below") {
    const child = segmentsOf(path)[segmentsOf(location).length]?.toLowerCase();
    if (!row.path.endsWith("/") || row.except?.some((name) => name.toLowerCase() === child)) return false;
  }
  if (relation === "above" && (isGuess || !change.isRecursive)) return false;
  if (relation !== "above" && !isPattern(path)) return true;

  // A wildcard or a parent folder reaches only what is there, and a copy brings only what its source holds.
  if (change.source === undefined || path.includes(ANY_DEPTH)) return disk.exists(location);
  const from = segmentsOf(change.source);
  const names = segmentsOf(location);
  const depth = segmentsOf(path).length;
  const brought = isLiteral(change.source)
    ? [...from, ...names.slice(depth)]
    : [...from.slice(0, -1), ...names.slice(depth - 1)];
  const original = `/${brought.join("/")}`;
  return disk.contents.has(original) || disk.exists(original);
}

function hasNameOf(row: Row, path: string, places: Places): boolean {
  return segmentsOf(path.toLowerCase()).includes(row.path.replace(/\/$/, "")) && places.zoneOf(path) !== "temp";
}
