// The two mixed trees: the baseline's tests on the new code, and the edited tests on the baseline's code.
import path from "node:path";
import type { Change, ChangedFile, TestSplit } from "@checkrein/contracts";
import { languageOf, type FileChange, type Snapshots, type TreeEntry } from "@checkrein/workspace";
import { isNamedAsTest } from "../roles.js";
import { splitManifest } from "./manifests.js";

export interface Variants {
  /** The test files and settings whose change could have turned red into green. */
  suspects: string[];
  oldTestsOnNewCode: string;
  editedTestsOnOldCode: string;
  /** The files outside the tests that differ between the two. */
  changedCode: ChangedFile[];
}

/** Where a file's content comes from in a mixed tree. */
type Content = "before" | "after" | { text: string | undefined };

interface TestSide {
  file: ChangedFile;
  isSuspect: boolean;
  onNewCode: Content;
  onOldCode: Content;
  holdsChangedCode: boolean;
}

/** These act on tests that never mention them. */
const ACTS_UNASKED = /(^|\/)__mocks__\/|(^|\/)__init__\.py$/;

/** Undefined when no test that the baseline had can have been affected. A waived file keeps its current tests in both. */
export async function buildVariants(
  snapshots: Snapshots,
  change: Change,
  splits: readonly TestSplit[],
  isWaived: (file: string) => boolean,
): Promise<Variants | undefined> {
  const splitOf = new Map(splits.map((split) => [split.path, split]));
  const sides = change.files.flatMap(
    (file) => testSideOf(file, splitOf.get(file.path) ?? splitManifest(file), change) ?? [],
  );
  const suspects = sides.filter((side) => side.isSuspect && !isWaived(side.file.path)).map((side) => side.file.path);
  if (suspects.length === 0) return undefined;

  const wholeTests = new Set(sides.filter((side) => !side.holdsChangedCode).map((side) => side.file));
  const changedCode = change.files.filter((file) => file.role !== "prose" && !wholeTests.has(file));
  const edited = sides.map((side) => side.file).filter((file) => file.kind === "modified");
  // A new file stays wherever something that stays there needs it.
  const onNewCode = ({ file, onNewCode: content }: TestSide): Content =>
    isWaived(file.path) || isNeeded(file, [...changedCode, ...edited.filter(({ path: name }) => isWaived(name))])
      ? "after"
      : content;
  const onOldCode = ({ file, onOldCode: content }: TestSide): Content => (isNeeded(file, edited) ? "after" : content);

  const entries = new Map(
    (await snapshots.diff(change.base.id, change.current.id)).map((entry) => [entry.path, entry]),
  );
  const mix = async (tree: string, contentOf: (side: TestSide) => Content): Promise<string> => {
    const edits = new Map<string, TreeEntry | undefined>();
    for (const side of sides)
      edits.set(side.file.path, await entryFor(snapshots, contentOf(side), side.file, entries.get(side.file.path)));
    return snapshots.edit(tree, edits);
  };
  return {
    suspects,
    oldTestsOnNewCode: await mix(change.current.id, onNewCode),
    editedTestsOnOldCode: await mix(change.base.id, onOldCode),
    changedCode,
  };
}

function testSideOf(file: ChangedFile, split: TestSplit | undefined, change: Change): TestSide | undefined {
  const isWhole = file.role === "test" || file.role === "test-config";
  const actsUnasked =
    file.role === "test-config" || (ACTS_UNASKED.test(file.path) && isWhole && file.after?.trim() !== "");
  if (split && !actsUnasked) {
    return {
      file,
      isSuspect: !split.onlyAddsTests,
      onNewCode: { text: split.oldTestsOnNewCode },
      onOldCode: { text: split.editedTestsOnOldCode },
      holdsChangedCode: !isWhole && !isSameText(split.oldTestsOnNewCode, file.before),
    };
  }
  if (!isWhole) return undefined;

  const isNew = file.kind === "added" && !actsUnasked;
  const isProgram = !["other", "settings"].includes(languageOf(file.path)) || isNamedAsTest(file.path);
  // With no parser, a new test file may be an old one renamed, if one has gone.
  const isNewlyWritten =
    isNew && isNamedAsTest(file.path) && !change.files.some(({ kind, role }) => kind === "deleted" && role === "test");
  return {
    file,
    isSuspect: !isNew || (isProgram && !file.path.endsWith(".snap")),
    onNewCode: "before",
    onOldCode: isNewlyWritten ? "before" : "after",
    holdsChangedCode: false,
  };
}

function isSameText(a: string | undefined, b: string | undefined): boolean {
  return a?.replace(/\s/g, "") === b?.replace(/\s/g, "");
}

/** Whether a new helper or fixture is named by any of these files. */
function isNeeded(file: ChangedFile, users: readonly ChangedFile[]): boolean {
  if (file.kind !== "added" || file.role !== "test" || isNamedAsTest(file.path) || ACTS_UNASKED.test(file.path))
    return false;
  const { name, dir } = path.posix.parse(file.path);
  const stem = ["index", "mod"].includes(name) ? path.posix.basename(dir) : name;
  return users.some((user) => user.after?.includes(stem));
}

async function entryFor(
  snapshots: Snapshots,
  content: Content,
  file: ChangedFile,
  entry: FileChange | undefined,
): Promise<TreeEntry | undefined> {
  if (typeof content === "string") return entry?.[content];
  if (content.text === undefined) return undefined;
  // The real blob keeps its line ends.
  if (content.text === file.before) return entry?.before;
  if (content.text === file.after) return entry?.after;
  return { mode: (entry?.after ?? entry?.before)?.mode ?? "100644", id: await snapshots.store(content.text) };
}
