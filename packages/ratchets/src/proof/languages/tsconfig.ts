// The compiler's switches, judged by their effective values.
import { posix } from "node:path";
import { isExpectedError, type TreeReader } from "@checkrein/contracts";
import { parseJsonc } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import type { Hatch, HatchLanguage, SourceText } from "./language.js";
import { TYPES_OFF, spanOfKey } from "./switches.js";

type Tree = Pick<TreeReader, "read" | "search">;

/** `strict` turns these on. */
const STRICT_FAMILY = [
  "noImplicitAny",
  "strictNullChecks",
  "strictFunctionTypes",
  "strictBindCallApply",
  "alwaysStrict",
  "useUnknownInCatchVariables",
];

interface Effective {
  options: Record<string, unknown>;
  /** The configuration that it extends, or the last of several. */
  parent?: string;
  /** It extends an installed package, which is not read: the result would depend on what is installed. */
  isPartial: boolean;
  /** It extends a whole configuration, which already answers for what neither of them turns on. */
  extendsWhole: boolean;
}

const NAMED = /(^|\/)([\w.-]+\.)?tsconfig([.-][\w.-]+)?\.json$/;
const SHARED = /(^|\/)(tsconfigs?|typescript(-config)?)\/(?!package\.)[\w.-]+\.json$/;

export const tsconfig: HatchLanguage = {
  // A base may have any name.
  files: /\.json$/,
  promptsArming: () => false,
  categories: TYPES_OFF,
  async hatches(source, tree) {
    const isNamed = NAMED.test(source.path);
    if (!isNamed && !source.text.includes('"compilerOptions"')) return [];
    const own = parse(source);
    if (!own) return isNamed ? undefined : [];

    const { options, parent, isPartial, extendsWhole } = await effective(source.path, own, tree, []);
    const { path: file, text } = source;
    const hatch = (flag: string, label: string, more?: Partial<Hatch>): Hatch => {
      const tokens = `${flag} ${JSON.stringify(own)}`;
      const isOwn = own.compilerOptions?.[flag] !== undefined;
      // An inherited switch is counted where it is set.
      const inherited = !isOwn &&
        parent !== undefined && { cause: { file: parent, scope: flag }, isDefault: flag in options };
      return {
        category: "flags.types_off",
        scope: flag,
        tokens,
        label,
        ...spanOfKey(text, isOwn ? flag : ""),
        ...inherited,
        ...more,
      };
    };
    const isStrict = options.strict === true;
    const defaults = (flag: string): Hatch[] => {
      if (options[flag] === false) return [hatch(flag, `\`${flag}\` is off`)];
      if (
        options[flag] === true ||
        (isPartial && options.strict !== false) ||
        (isStrict && STRICT_FAMILY.includes(flag))
      )
        return [];
      const cause = STRICT_FAMILY.includes(flag) ? { cause: { file, scope: "strict" } } : {};
      return [
        hatch(flag, `\`${flag}\` is ${flag === "strict" ? "not" : "no longer"} on`, {
          isDefault: flag !== "strict" || extendsWhole,
          ...cause,
        }),
      ];
    };
    const all = [
      ...["strict", ...STRICT_FAMILY, "noUncheckedIndexedAccess"].flatMap(defaults),
      ...(options.noCheck === true ? [hatch("noCheck", "`noCheck` is on")] : []),
    ];
    if (isWhole(file, own)) return all;
    const isOwn = ({ scope }: Hatch): boolean => own.compilerOptions?.[scope] !== undefined;
    // A stop reads a changed base without those that extend it, so the base must show what was deleted from it.
    return !isNamed && (await isExtended(file, tree))
      ? all.map((each) => (isOwn(each) ? each : { ...each, isDefault: true }))
      : all.filter(isOwn);
  },
};

/** Any other only lists projects, or lends its options. It answers for what it switches off, not for what it leaves out. */
function isWhole(file: string, { files, include, compilerOptions }: Tsconfig): boolean {
  if (files?.length === 0 && !include?.length) return false;
  return NAMED.test(file) || (SHARED.test(file) && compilerOptions !== undefined);
}

interface Tsconfig {
  extends?: string | string[];
  compilerOptions?: Record<string, unknown>;
  files?: unknown[];
  include?: unknown[];
}

function parse({ path: name, text }: SourceText): Tsconfig | undefined {
  if (text.trim() === "") return {};
  const list = z.catch(z.optional(z.array(z.unknown())), undefined);
  const schema = z.object({
    extends: z.optional(z.union([z.string(), z.array(z.string())])),
    compilerOptions: z.optional(z.record(z.string(), z.unknown())),
    files: list,
    include: list,
  });
  try {
    return parseJsonc({ name, text }, schema, { allowsRepeatedKeys: true });
  } catch (error) {
    if (isExpectedError(error)) return undefined;
    throw error;
  }
}

async function effective(file: string, config: Tsconfig, tree: Tree, children: string[]): Promise<Effective> {
  const result: Effective = { options: {}, isPartial: false, extendsWhole: false };
  for (const specifier of [config.extends ?? []].flat()) {
    const source = await resolve(specifier, file, tree);
    const base = source && !children.includes(source.path) ? parse(source) : undefined;
    const inherited = source && base && (await effective(source.path, base, tree, [...children, file]));
    Object.assign(result.options, inherited?.options);
    result.parent = source?.path;
    result.isPartial ||= inherited?.isPartial ?? true;
    if (source && base) result.extendsWhole ||= isWhole(source.path, base) || inherited?.extendsWhole === true;
  }
  Object.assign(result.options, config.compilerOptions);
  return result;
}

async function isExtended(file: string, tree: Tree): Promise<boolean> {
  const name = posix.basename(file, ".json");
  for (const path of await tree.search('"extends"')) {
    const text = path.endsWith(".json") ? await tree.read(path) : undefined;
    const specifiers = text?.includes(name) ? [parse({ path, text })?.extends ?? []].flat() : [];
    for (const specifier of specifiers) if ((await resolve(specifier, path, tree))?.path === file) return true;
  }
  return false;
}

async function resolve(specifier: string, from: string, tree: Tree): Promise<SourceText | undefined> {
  const target = specifier.startsWith(".")
    ? posix.join(posix.dirname(from), specifier)
    : await inWorkspace(specifier, tree);
  if (target === undefined || /^\.\.\/|(^|\/)node_modules\//.test(target)) return undefined;
  for (const path of [target, `${target}.json`, posix.join(target, "tsconfig.json")]) {
    const text = await tree.read(path);
    if (text !== undefined) return { path, text };
  }
  return undefined;
}

async function inWorkspace(specifier: string, tree: Tree): Promise<string | undefined> {
  const [, name = "", rest = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)/.exec(specifier) ?? [];
  for (const path of await tree.search(`"${name}"`)) {
    if (posix.basename(path) !== "package.json") continue;
    if (/"name"\s*:\s*"([^"]*)"/.exec((await tree.read(path)) ?? "")?.[1] === name)
      return posix.join(posix.dirname(path), rest);
  }
  return undefined;
}
