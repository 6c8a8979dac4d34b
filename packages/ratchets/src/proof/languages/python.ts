// Python's ways around its type checkers.
import type { Comment, Span } from "../../syntax.js";
import { field, loadGrammar, named, type Raw } from "../../tree-sitter.js";
import type { Hatch, HatchLanguage } from "./language.js";
import { withoutName } from "./shape.js";

const USES: Record<string, string> = { Any: "py.any", cast: "py.cast", no_type_check: "py.no_type_check" };
const TYPING = /^typing(_extensions)?$/;
const IGNORE = /#\s*(type:\s*ignore|pyright:\s*(?:ignore|basic|off)|mypy:\s*ignore-errors)\b/dg;
const DEFINITION = /^(function|class)_definition$/;

export const python: HatchLanguage = {
  files: /\.pyi?$/,
  promptsArming: () => false,
  categories: {
    "py.type_ignore": { version: 1, harm: "It hides the type checker's errors.", fix: "Fix the error." },
    "py.any": {
      version: 1,
      harm: "Nothing that touches this value is type-checked.",
      fix: "Name the real type, or use `object` and narrow it.",
    },
    "py.cast": {
      version: 1,
      harm: "It makes any value pass for any type.",
      fix: "Narrow the value with `isinstance`, or correct the types.",
    },
    "py.no_type_check": {
      version: 1,
      harm: "It turns the type checker off here.",
      fix: "Remove it, and fix what is reported.",
    },
  },
  async hatches({ text }) {
    if (!/typing|ignore|pyright:/.test(text)) return [];
    const parsed = (await loadGrammar("python"))(text);
    if (!parsed) return undefined;
    const source = (raw: Span | undefined): string => (raw ? text.slice(raw.start, raw.end) : "");
    const hatch = (category: string, at: Span, trail: Raw[]): Hatch => ({
      category,
      start: at.start,
      end: at.end,
      ...identity(trail, source),
    });

    const names = typingNames(parsed.root, source);
    const hatches: Hatch[] = [];
    walk(parsed.root, [], (raw, trail) => {
      if (raw.type.startsWith("import_")) return false;
      if (raw.type === "string" && isQuotedType(trail, source)) {
        for (const { 0: word, index } of source(raw).matchAll(/[\w.]+/g)) {
          const [category, start] = [names.get(word), raw.start + index];
          if (category) hatches.push(hatch(category, { start, end: start + word.length }, trail));
        }
        return false;
      }
      const isReference =
        raw.type === "attribute" || (raw.type === "identifier" && !/^(attribute|name)$/.test(raw.field ?? ""));
      const category = isReference ? names.get(source(raw)) : undefined;
      if (category) hatches.push(hatch(category, raw, trail));
      return true;
    });
    for (const comment of parsed.comments) {
      for (const { indices } of comment.text.matchAll(IGNORE)) {
        const [from = 0, to = 0] = indices?.[1] ?? [];
        hatches.push(
          hatch(
            "py.type_ignore",
            { start: comment.start + from, end: comment.start + to },
            trailTo(comment, parsed.root, text),
          ),
        );
      }
    }
    return hatches;
  },
};

type Source = (raw: Span | undefined) => string;

function walk(raw: Raw, ancestors: Raw[], visit: (raw: Raw, trail: Raw[]) => boolean): void {
  ancestors.push(raw);
  if (visit(raw, ancestors)) for (const kid of raw.kids) walk(kid, ancestors, visit);
  ancestors.pop();
}

/** A string in an annotation is a type, except as a literal's value or a piece of metadata. */
function isQuotedType(trail: Raw[], source: Source): boolean {
  const annotation = trail.findIndex(({ type }) => type === "type");
  const holdsValues = (raw: Raw): boolean =>
    raw.type === "call" ||
    (/^(subscript|generic_type)$/.test(raw.type) && /\b(Literal|Annotated)$/.test(source(raw.kids[0])));
  return annotation !== -1 && !trail.slice(annotation).some(holdsValues);
}

/** The category of each spelling that this file's imports give: `Any`, `t.Any`, `Anything`. */
function typingNames(root: Raw, source: Source): Map<string, string> {
  const names = new Map<string, string>();
  walk(root, [], (raw) => {
    if (!/^import_(from_)?statement$/.test(raw.type)) return true;
    const module = field(raw, "module_name");
    for (const item of named(raw).filter((each) => each !== module)) {
      const [original, local] = [source(field(item, "name") ?? item), source(field(item, "alias") ?? item)];
      for (const [name, category] of Object.entries(USES)) {
        if (!module && TYPING.test(original)) names.set(`${local}.${name}`, category);
        else if (TYPING.test(source(module)) && [name, "*"].includes(original))
          names.set(original === "*" ? name : local, category);
      }
    }
    return false;
  });
  return names;
}

/** To the code that starts a comment's line. */
function trailTo({ start }: Comment, root: Raw, text: string): Raw[] {
  const lineStart = text.lastIndexOf("\n", start) + 1;
  const at = lineStart + text.slice(lineStart, start + 1).search(/\S/);
  const trail = [root];
  for (let raw: Raw | undefined = root; (raw = raw.kids.find(({ end }) => end > at));) trail.push(raw);
  return trail;
}

function identity(trail: Raw[], source: Source): Pick<Hatch, "scope" | "tokens" | "shape" | "part"> {
  const print = (raw: Raw | undefined): string => {
    if (!raw || raw.type === "string") return source(raw).replace(/["'\s]/g, "");
    // The tree has no punctuation, and a shape needs this piece.
    if (raw.field === "attribute") return `. ${source(raw)}`;
    return raw.kids.length > 0 ? raw.kids.map(print).join(" ") : source(raw).replace(/[\s,]/g, "");
  };
  const definitions = trail.flatMap((raw, index) => {
    const isDecorator = raw.type === "decorated_definition" && trail[index + 1]?.type === "decorator";
    return isDecorator ? (field(raw, "definition") ?? []) : DEFINITION.test(raw.type) ? raw : [];
  });
  const statement = trail.findLast(({ type }) => /_(statement|definition)$/.test(type));
  const assigned = trail[1] === statement ? field(statement?.kids[0], "left") : undefined;
  const scope = [...definitions.map((raw) => field(raw, "name")), assigned].map(source).filter(Boolean);
  const tokens = print(statement);
  const isDeclaration = assigned !== undefined || statement?.type.endsWith("definition");
  const part = trail.findLast(({ type }) => /^(typed_\w+|pair|keyword_argument|call)$/.test(type));
  return {
    scope: scope.join("."),
    tokens,
    shape: isDeclaration ? withoutName(tokens.split(" "), scope.at(-1)).join(" ") : undefined,
    part: part && print(part),
  };
}
