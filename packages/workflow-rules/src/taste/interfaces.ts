// Types stand apart from the components, views, controllers and handlers that use them.
import path from "node:path";
import { listSome, type Prompt } from "@checkrein/contracts";
import { matcherFor } from "@checkrein/contracts/globs";
import type { TasteSettings } from "@checkrein/contracts/workflow";
import { isCodeFile } from "../code-files.js";
import { listOf } from "../names.js";
import { settingsOf } from "../settings.js";
import { applyRule, type TasteCall } from "./call.js";
import type { FileChange } from "./file-change.js";
import type { CodeText } from "./outline/code-text.js";
import { addedTo, type Declaration } from "./outline/outline.js";

const HAS_ROLE =
  /\.(?:[jt]sx|vue|svelte|rs)$|(?:^|[/._-])(?:[Cc]omponent|[Vv]iew|[Cc]ontroller|[Hh]andler)s?(?:\/|\.\w+$)|[a-z\d](?:Component|View|Controller|Handler)\.\w+$/;
const HOLDS_TYPES = /(?:^|[/._-])(?:interface|type|protocol|contract|trait)s?(?:\/|\.\w+$)|\.d\.[cm]?ts$/i;
const IS_TEST = /\.(?:test|spec|stories)\.|_test\.\w+$|(?:^|\/)(?:__tests__|tests?)\//;
/** A file with none of these words declares no type, and is not parsed. */
const TYPE_WORDS = /\b(?:interface|type|typealias|protocol|record|trait|class|TypeAlias)\b/;

export function judgeInterfaces(change: FileChange, { config }: TasteCall): Prompt[] {
  return applyRule(config, "workflow/interface-separation", () => {
    const settings = settingsOf(config);
    if (!isCovered(change.file, settings)) return undefined;
    const { before, after } = change.code();
    const now = misplacedIn(after);
    const added = now.length > 0 && isCovered(before.file, settings) ? addedTo(misplacedIn(before), now) : now;
    const [first] = added;
    if (!first) return undefined;
    const names = listSome(added.map(({ name }) => `\`${name}\``));
    const company = after.file.endsWith(".rs") ? "its implementation" : "the code that uses it";
    return {
      title: "Type in the wrong file",
      reason: `${after.placeOf(first.at)} declares ${names} beside ${company}.`,
      actions: [`Declare it in a file of its own under \`${folderOf(settings)}/\`, and import it from there.`],
    };
  });
}

function folderOf({ interfaces }: TasteSettings): string {
  return (interfaces?.folder ?? "interfaces").replace(/^\.?\/|\/$/g, "");
}

function isCovered(file: string, settings: TasteSettings): boolean {
  if (!isCodeFile(file, settings) || `/${file}`.includes(`/${folderOf(settings)}/`)) return false;
  const paths = settings.interfaces?.paths;
  return paths
    ? matcherFor(listOf(paths))(file)
    : HAS_ROLE.test(file) && !HOLDS_TYPES.test(file) && !IS_TEST.test(file);
}

function misplacedIn(source: CodeText): Declaration[] {
  if (!TYPE_WORDS.test(source.text)) return [];
  const { declarations } = source.outline;
  if (source.file.endsWith(".rs")) {
    const implemented = implementedTraits(source.code);
    return declarations.filter(({ kind, name }) => kind === "interface" && implemented.has(name));
  }
  // `PaymentHandler.java` may be nothing but the interface of that name.
  const [only, second] = declarations;
  const { name: stem, ext } = path.posix.parse(source.file);
  if (!second && only?.name === stem && /^\.(java|kt|php|swift)$/.test(ext)) return [];
  return declarations.filter(({ kind }) => kind === "interface" || kind === "type" || kind === "record");
}

/** An `impl` in a nested module, such as a test's, is indented. */
function implementedTraits(code: string): Set<string> {
  const headers = code.match(/^(?:unsafe +)?impl\b[^{]*/gm) ?? [];
  return new Set(
    headers.flatMap((header) => /^(?:unsafe +)?impl\s+(\S+)\s+for\b/.exec(withoutGenerics(header))?.[1] ?? []),
  );
}

function withoutGenerics(header: string): string {
  let depth = 0;
  return header.replace(/->|[<>]|[^<>-]+|-/g, (part) => {
    if (part === "<") depth++;
    const kept = depth === 0 ? part : "";
    if (part === ">" && depth > 0) depth--;
    return kept;
  });
}
