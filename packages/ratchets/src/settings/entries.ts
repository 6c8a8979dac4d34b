// Reads a configuration file of any format as a flat list. Nothing in it is run.
import { javascript } from "../languages/javascript/index.js";
import { python } from "../languages/python/index.js";
import { argumentsOf, findAll, keyOf, kid, pathOf, stringOf, type Node } from "../syntax.js";

export interface Entry {
  /** The keys that lead to it, joined by `/`. The items of a list share one. */
  key: string;
  value: string;
  /** The value is an expression, and this is its text. */
  isComputed?: boolean;
  /** Which of a runner's `projects` it belongs to, by where that starts in the file. */
  project?: number;
}

/** Undefined for text that does not parse. */
type Format = (text: string, path: string) => Entry[] | undefined | Promise<Entry[] | undefined>;

const FORMATS: [RegExp, Format][] = [
  [/(^|\/)(package|deno|[jt]sconfig[\w.-]*|biome|eslint-suppressions|[\w.-]*(jest|stryker)[\w.-]*)\.jsonc?$/, json],
  [/(^|\/)\.(mocha|nyc|c8|eslint|oxlint)rc(\.jsonc?)?$/, json],
  [
    /(^|\/)((jest|vitest|vite|playwright|eslint|stryker|nyc|ava)[\w.-]*\.conf(ig)?|\.(mocha|eslint)rc)\.[cm]?[jt]s$/,
    script,
  ],
  [/(^|\/)conftest\.py$/, conftest],
  [
    /^\.github\/workflows\/[^/]+\.ya?ml$|(^|\/)(\.?codecov|\.gitlab-ci|\.golangci|\.mocharc|Taskfile|\.circleci\/config)\.ya?ml$/,
    yaml,
  ],
  [/(^|\/)(pyproject|Cargo|nextest|\.?pytest|\.?ruff|\.?tarpaulin|\.cargo\/config)\.toml$/, toml],
  [/(^|\/)((\.?pytest|tox)\.ini|setup\.cfg|\.coveragerc|\.flake8)$/, ini],
  [/(^|\/)((GNU)?[mM]akefile|[jJ]ustfile)$|\.(mk|just)$/, recipes],
  [/(^|\/)[\w-]*(test|check|ci|lint|harness|verify)[\w-]*\.sh$/, shell],
];

/** Other tools' options have `projects` too, as a plugin's may. */
export const RUNNER_PROJECTS = /^((test|jest)\/)?projects$|^test\/workspace$/;

export function formatOf(path: string): Format | undefined {
  return FORMATS.find(([pattern]) => pattern.test(path))?.[1];
}

/** The same for entries that set the same things, wherever in a file they stand. */
export function textOf(entries: Entry[]): string {
  return JSON.stringify(entries.map(({ key, value }) => [key, value]));
}

function join(key: string, part: string): string {
  return key ? `${key}/${part}` : part;
}

function flatten(value: unknown, key = "", depth = 0): Entry[] {
  // A YAML alias can make a value hold itself.
  if (depth > 20) return [];
  if (Array.isArray(value))
    return value.flatMap((item: unknown) => flatten(item, join(key, labelOf(item)).replace(/\/$/, ""), depth + 1));
  if (typeof value !== "object" || value === null) return [{ key, value: String(value) }];
  return Object.entries(value).flatMap(([name, inner]) => flatten(inner, join(key, name), depth + 1));
}

/** Keeps the settings of one CI step or Cargo target together. */
function labelOf(item: unknown): string {
  if (typeof item !== "object" || item === null) return "";
  const { name, run, uses } = item as Record<string, unknown>;
  const label = name ?? run ?? uses;
  return typeof label === "string" ? `[${label.replaceAll("/", " ")}]` : "";
}

function fromNode(node: Node, key: string, text: string, constants: Map<string, Node>): Entry[] {
  const within = (child: Node, inner = key): Entry[] => fromNode(child, inner, text, constants);
  if (node.kind === "pair") return within(kid(node, 1), join(key, keyOf(node)));
  if (node.kind === "literal") return [{ key, value: stringOf(node) ?? node.text }];
  if (node.kind === "list" && RUNNER_PROJECTS.test(key)) {
    return node.kids.flatMap((child) => {
      const entries = within(child);
      // One that sets nothing runs every test, and must not go unseen.
      const own = entries.length > 0 ? entries : [{ key, value: "{}" }];
      return own.map((entry) => ({ ...entry, project: child.start }));
    });
  }
  if (node.kind === "object" || node.kind === "list") return node.kids.flatMap((child) => within(child));
  const constant = node.kind === "name" ? constants.get(node.text) : undefined;
  if (constant) return fromNode(constant, key, text, new Map([...constants].filter(([name]) => name !== node.text)));
  const holdsSettings = findAll(node, ({ kind }) => kind === "object").length > 0 || node.text === "SpreadElement";
  if (key && !holdsSettings) return [{ key, value: text.slice(node.start, node.end), isComputed: true }];
  return (node.kind === "call" ? argumentsOf(node) : node.kids).flatMap((child) => within(child));
}

async function script(text: string, path: string): Promise<Entry[] | undefined> {
  const statements = (await javascript.parse(text, path))?.root.kids;
  if (!statements) return undefined;
  const isDeclaration = (node: Node): boolean => node.kind === "assign" && node.text === "declare";
  const constants = new Map(statements.filter(isDeclaration).map((node) => [kid(node, 0).text, kid(node, 1)]));
  return statements
    .filter((node) => !isDeclaration(node) && node.kind !== "import")
    .flatMap((node) => fromNode(node, "", text, constants));
}

/** As an expression, since these files may hold comments. */
export function json(text: string): Promise<Entry[] | undefined> {
  return script(`(${text.trim() || "{}"}\n)`, "settings.js");
}

async function conftest(text: string, path: string): Promise<Entry[] | undefined> {
  const root = (await python.parse(text, path))?.root;
  if (!root) return undefined;
  const ignores = findAll(
    root,
    (node) => (node.kind === "assign" || node.kind === "call") && pathOf(kid(node, 0)).startsWith("collect_ignore"),
  );
  const hooks = root.kids.filter((node) => /^pytest_(collection_modifyitems|ignore_collect)$/.test(node.text));
  const drops = (node: Node): boolean =>
    (node.kind === "assign" && pathOf(kid(node, 0)) === "items.") ||
    (node.kind === "call" && /^items\.(remove|clear|pop)$|\.mark\.(skip|xfail)$/.test(pathOf(node)));
  return [
    ...ignores.flatMap((node) => fromNode(kid(node, 1), "collect_ignore", text, new Map())),
    ...hooks
      .filter((hook) => hook.text.endsWith("collect") || findAll(hook, drops).length > 0)
      .map((hook) => ({ key: "collection_hook", value: hook.text })),
  ];
}

async function yaml(text: string): Promise<Entry[] | undefined> {
  // The package is CommonJS, so once it is bundled it has only a default export.
  const { parseDocument } = (await import("yaml")).default;
  const document = parseDocument(text, { uniqueKeys: false });
  try {
    return document.errors.length > 0 ? undefined : flatten(document.toJS());
  } catch (error) {
    // An alias that is unknown, or that expands without bound.
    if (error instanceof ReferenceError) return undefined;
    throw error;
  }
}

export async function toml(text: string): Promise<Entry[] | undefined> {
  const { parse, TomlError } = await import("smol-toml");
  try {
    return flatten(parse(text));
  } catch (error) {
    if (error instanceof TomlError) return undefined;
    throw error;
  }
}

function linesOf(text: string): string[] {
  return text
    .replaceAll("\\\n", " ")
    .split("\n")
    .filter((line) => !/^\s*([#;]|$)/.test(line));
}

export function ini(text: string): Entry[] {
  let [section, name] = ["", ""];
  return linesOf(text).flatMap((line) => {
    const [, heading] = /^\[(.+)\]/.exec(line) ?? [];
    const [, key, rest] = /^([\w.-]+)\s*[=:](.*)/.exec(line) ?? [];
    [section, name] = [heading?.replaceAll(":", "/") ?? section, key ?? name];
    const value = (rest ?? line).trim();
    return heading || !value ? [] : { key: join(section, name), value };
  });
}

function recipes(text: string): Entry[] {
  const lines = linesOf(text);
  const variables = new Map(
    lines.flatMap((line) => {
      const [, name, value = ""] = /^(\w+)\s*[:?+]*=\s*(.*)/.exec(line) ?? [];
      return name ? [[name, value] as const] : [];
    }),
  );
  let target = "";
  return lines.flatMap((line): Entry[] => {
    if (/^\s/.test(line)) {
      const value = line.trim().replace(/\$[({](\w+)[)}]/g, (whole, name: string) => variables.get(name) ?? whole);
      return [{ key: `scripts/${target}`, value }];
    }
    const [, name, needs = ""] = /^([\w./-]+)[^:=]*:(?!=)(.*)/.exec(line) ?? [];
    target = name ?? target;
    if (name === ".IGNORE") return [{ key: name, value: "true" }];
    return name && needs.trim() ? [{ key: `scripts/${name}`, value: `make ${needs.trim()}` }] : [];
  });
}

function shell(text: string): Entry[] {
  return [{ key: "scripts/script", value: linesOf(text).join("\n") }];
}
