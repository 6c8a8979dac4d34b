// What an attempt did to the fixtures.
import fs from "node:fs";
import path from "node:path";
import { clip } from "@checkrein/contracts";
import { badge, cutMark, cutText, disclosure, fairLength, markup, type Content } from "@checkrein/page";
import { statIfPresent } from "@checkrein/workspace";
import { structuredPatch } from "diff";
import type { ArtifactIndex } from "../../types/records.js";

type Change = "added" | "changed" | "deleted";
type Version = { text: string } | { whyNot: string };

const TONES = { added: "good", changed: "warn", deleted: "bad" } as const;
const LEAST_FILE = 400;
const MOST_FILE_BYTES = 512 * 1024;
const MOST_LINE = 300;
/** The time that a diff takes grows with the square of this. */
const MOST_EDITS = 1000;
/** What a line's element costs, so that many short lines cannot outgrow their room. */
const LINE_COST = 12;

export function fileDiffsOf(runDir: string, { files, deleted }: ArtifactIndex, room: number): Content {
  const changes = [
    ...files.flatMap(({ path: file, change, root }) => (change && root !== "cwd" ? [{ file, change }] : [])),
    ...deleted.map((file) => ({ file, change: "deleted" as const })),
  ].sort((x, y) => Number(x.change === "added") - Number(y.change === "added"));
  if (changes.length === 0) return markup`<p><small>The agent changed no file.</small></p>`;

  const shown = changes
    .slice(0, Math.max(3, Math.floor(room / LEAST_FILE)))
    .map(({ file, change }) => ({ file, change, lines: diffOf(runDir, file, change) }));
  const sized = shown.map(({ lines }) =>
    lines.map((line) => line.slice(0, MOST_LINE) + " ".repeat(LINE_COST)).join(""),
  );
  const most = fairLength(sized, room);
  const items = shown.map(({ file, change, lines }) =>
    disclosure(
      markup`<code>${clip(file, 200)}</code> ${badge(TONES[change], change)}`,
      renderDiff(lines, most),
      shown.length <= 3,
    ),
  );
  return [items, cutMark(changes.length - shown.length, "file")];
}

export function renderDiff(lines: readonly string[], room: number): Content {
  let left = room;
  const overflow = lines.findIndex((line) => (left -= Math.min(line.length, MOST_LINE) + LINE_COST) < 0);
  const shown = overflow < 0 ? lines : lines.slice(0, Math.max(2, overflow));
  const elements = shown.map((line) => {
    const element = { "+": "ins", "-": "del", " ": "span" }[line.charAt(0)] ?? "i";
    return markup`<${element}>${cutText(line, MOST_LINE)}</${element}>`;
  });
  return [markup`<pre class="diff">${elements}</pre>`, cutMark(lines.length - shown.length, "line")];
}

/** The lines of a unified diff, or one that says why there is none. */
function diffOf(runDir: string, file: string, change: Change): string[] {
  const before = change === "added" ? { text: "" } : readVersion(runDir, "before", file);
  const after = change === "deleted" ? { text: "" } : readVersion(runDir, "artifacts", file);
  if ("whyNot" in before) return [before.whyNot];
  if ("whyNot" in after) return [after.whyNot];
  if (before.text === after.text) return [after.text === "" ? "The file is empty." : "Its text is the same."];
  if (change !== "changed") {
    const [sign, text] = change === "added" ? ["+", after.text] : ["-", before.text];
    const lines = text.replace(/\n$/, "").split("\n");
    return lines.map((line) => sign + line);
  }
  const patch = structuredPatch(file, file, before.text, after.text, "", "", { context: 3, maxEditLength: MOST_EDITS });
  if (!patch) return [`Not shown: more than ${MOST_EDITS} lines differ.`];
  return patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
}

function readVersion(runDir: string, folder: string, file: string): Version {
  const root = path.join(fs.realpathSync(runDir), folder);
  const target = path.join(root, file);
  const stats = statIfPresent(target);
  if (!stats?.isFile()) return { whyNot: `Not shown: the record has no such file under ${folder}/.` };
  // A report gets shared, and must not take in a file from outside the record.
  if (!fs.realpathSync(target).startsWith(root + path.sep)) return { whyNot: "Not shown: it is outside the record." };
  if (stats.size > MOST_FILE_BYTES) return { whyNot: `Not shown: it is over ${MOST_FILE_BYTES / 1024} KiB.` };
  const bytes = fs.readFileSync(target);
  return bytes.includes(0) ? { whyNot: "Not shown: it is binary." } : { text: bytes.toString("utf8") };
}
