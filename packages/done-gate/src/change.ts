// Two trees, as the change that inspectors read.
import type { Change, ChangedFile, Config, TreeReader } from "@checkrein/contracts";
import { decodeText, type FileChange, type Snapshots } from "@checkrein/workspace";
import { roleFinder } from "./roles.js";

const LARGEST_BYTES = 1024 * 1024;
/** Files are read in groups, so that a huge change does not hold everything twice. */
const GROUP_SIZE = 200;

const GENERATED_PATH =
  /(^|\/)(node_modules|vendor|third_party|dist)\/|\.(min\.(js|css)|map|lock)$|(^|\/)(package-lock\.json|pnpm-lock\.yaml|go\.sum)$/;
const GENERATED_HEADER = /^\W*(@generated\b|(Code )?generated\b.*\bDO NOT EDIT)/im;

export async function readChange(snapshots: Snapshots, from: string, to: string, config: Config): Promise<Change> {
  const roleOf = roleFinder(config);
  const changes = await snapshots.diff(from, to);
  const files: ChangedFile[] = [];
  for (let start = 0; start < changes.length; start += GROUP_SIZE) {
    const group = changes.slice(start, start + GROUP_SIZE);
    const ids = group
      .filter((change) => !unreadByName(change))
      .flatMap(({ before, after }) => [before?.id ?? [], after?.id ?? []].flat());
    const bytes = await snapshots.read(ids, LARGEST_BYTES);
    const blobs = new Map(ids.map((id, index) => [id, bytes[index]]));
    files.push(
      ...group.map((change) => ({
        path: change.path,
        kind: change.kind,
        role: roleOf(change.path),
        ...contentOf(change, blobs),
      })),
    );
  }
  return { base: readerOf(snapshots, from), current: readerOf(snapshots, to), files, roleOf };
}

function unreadByName({ path, before, after }: FileChange): ChangedFile["unread"] {
  if ([before, after].some((entry) => entry && !entry.mode.startsWith("100"))) return "special";
  return GENERATED_PATH.test(path) ? "generated" : undefined;
}

function contentOf(
  change: FileChange,
  blobs: Map<string, Buffer | undefined>,
): Pick<ChangedFile, "before" | "after" | "unread"> {
  const unread = unreadByName(change);
  if (unread) return { unread };
  const sides = [change.before, change.after].flatMap((entry) => (entry ? [blobs.get(entry.id)] : []));
  if (sides.includes(undefined)) return { unread: "large" };
  if (sides.some((bytes) => bytes && isBinary(bytes))) return { unread: "binary" };

  const [before, after] = [change.before, change.after].map((entry) => toText(entry && blobs.get(entry.id)));
  // The baseline's header decides, so that adding one to a file hides nothing.
  return GENERATED_HEADER.test((before ?? after ?? "").slice(0, 500)) ? { unread: "generated" } : { before, after };
}

function isBinary(bytes: Buffer): boolean {
  return bytes.subarray(0, 8000).includes(0) && decodeText(bytes.subarray(0, 8000)).includes("\0");
}

function toText(bytes: Buffer | undefined): string | undefined {
  return bytes && !isBinary(bytes)
    ? decodeText(bytes)
        .replace(/^\uFEFF/, "")
        .replaceAll("\r\n", "\n")
    : undefined;
}

function readerOf(snapshots: Snapshots, id: string): TreeReader {
  const paths = (output: string): string[] => output.split("\0").slice(0, -1);
  let listing: Promise<string[]> | undefined;
  return {
    id,
    list: () => (listing ??= snapshots.git(["ls-tree", "-r", "-z", "--name-only", id]).then(paths)),
    async search(text) {
      const found = await snapshots.git(["grep", "-I", "-l", "-z", "-F", "--no-color", "-e", text, id], {
        okExits: [1],
      });
      return paths(found).map((name) => name.slice(id.length + 1));
    },
    read: async (file, largestBytes = LARGEST_BYTES) =>
      toText((await snapshots.read([`${id}:${file}`], largestBytes))[0]),
  };
}
