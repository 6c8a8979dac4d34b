// The settings of the taste guards, which judge one call and keep no state.
import * as z from "zod/mini";
import { aCount, aLevel, aPattern, aRuleId, aSwitch, aText } from "../config-values.js";
import type { Level } from "../prompt.js";
import { fields, oneOrMoreGlobs, type ShapeOf } from "../schema.js";

export interface TasteSettings {
  /** The extensions of code files, without the dot. */
  codeFiles?: string[];
  /** The names of dependency and build folders, in which no file counts as code. */
  ignoredFolders?: string[];
  fileSize?: FileSizeSettings;
  interfaces?: {
    /** Globs for the files that may declare no type, in place of components, views, controllers and handlers. */
    paths?: string | string[];
    /** Where a refusal says that types belong. Files in a folder of this name are never refused. */
    folder?: string;
  };
  placement?: PlacementRule[];
  /** Nobody is there to answer, so routine work is not asked about. */
  unattended?: boolean;
  /** The names of the checks that are linters. The default is a guess from each check's kind, name and command. */
  linters?: string[];
  duplicateSymbols?: {
    /** Shorter names are left alone. */
    minLength?: number;
    /** Names that many files may declare, in which `*` stands for any text. */
    ignore?: string[];
  };
}

export interface FileSizeSettings {
  maxLines?: number;
  /** By glob: a number of lines, so many more than `maxLines` as in `"+50"`, or `"off"`. The last that matches applies. */
  limits?: Record<string, number | string>;
  /** The types of sub-agent that no limit binds. */
  exemptAgents?: string[];
}

/** What must not, or must, be in some files. It has one of `forbid`, `require`, `isolate` and `generated`. */
export interface PlacementRule {
  id: string;
  /** The default is `block`. */
  level?: Level;
  paths: string | string[];
  /** It applies only where the nearest package.json names one of these. */
  dependencies?: string[];
  /** The next step that a refusal gives. */
  message: string;
  /** None of these may be added. */
  forbid?: CodePattern[];
  /** A file must have one of these. */
  require?: CodePattern[];
  /** With `require`: only a file that has one of these. */
  when?: CodePattern[];
  isolate?: {
    /** The names of the folders whose subfolders are modules, which may not import one another. */
    folders: string[];
    /** The modules that any other may import. */
    shared?: string[];
  };
  /** The files are never edited. */
  generated?: boolean;
}

export type DeclarationKind = (typeof DECLARATION_KINDS)[number];

/** It has one of `declares`, `calls`, `imports`, `directive` and `code`, each of which is a regular expression. */
export interface CodePattern {
  /** The name of a top-level declaration. */
  declares?: string;
  /** With `declares`. */
  kinds?: DeclarationKind[];
  /** With `declares`. */
  exported?: boolean;
  /** The name of a function that is called, as its own module exports it. */
  calls?: string;
  /** With `calls`: the module that the function is imported from. */
  from?: string;
  /** A module that is imported. */
  imports?: string;
  /** A directive at the top of the file, such as `use client`. */
  directive?: string;
  /** Text outside comments and strings. */
  code?: string;
}

const DECLARATION_KINDS = ["interface", "type", "record", "enum", "class", "function", "variable"] as const;

export function tasteShape(): ShapeOf<TasteSettings> {
  return {
    codeFiles: z.optional(
      names('an extension such as "ts", in lower case and with no dot', '["ts", "py"]', /^[^.*/A-Z]+$/),
    ),
    ignoredFolders: z.optional(names("a folder's name, with no slash or *", '["dist"]', /^[^/\\*]+$/)),
    fileSize: z.optional(fileSizeSchema()),
    interfaces: z.optional(
      fields({ paths: z.optional(oneOrMoreGlobs()), folder: z.optional(aText("a folder's name")) }),
    ),
    placement: z.optional(
      z
        .array(placementSchema(), "a list of rules")
        .check(
          z.refine((rules) => new Set(rules.map(({ id }) => id)).size === rules.length, "rules with different ids"),
        ),
    ),
    unattended: z.optional(aSwitch()),
    linters: z.optional(names("a check's name", '["lint"]')),
    duplicateSymbols: z.optional(
      fields({ minLength: z.optional(aCount()), ignore: z.optional(names("a name", '["generateMetadata"]')) }),
    ),
  };
}

function names(one: string, example: string, shape?: RegExp): z.ZodMiniArray<z.ZodMiniType<string>> {
  return z.array(shape ? aText(one).check(z.regex(shape, one)) : aText(one), `a list such as ${example}`);
}

function fileSizeSchema(): z.ZodMiniType<FileSizeSettings> {
  const expected = 'a number of lines, more lines as in "+50", or "off"';
  const limit = z.union([aCount(), z.string(expected).check(z.regex(/^(\+\d+|off)$/, expected))], expected);
  return fields({
    maxLines: z.optional(aCount()),
    limits: z.optional(z.record(aText("a glob"), limit, 'an object such as { "*.store.ts": 40 }')),
    exemptAgents: z.optional(names("a sub-agent's type", '["reviewer"]')),
  });
}

function placementSchema(): z.ZodMiniType<PlacementRule> {
  const expected = 'a list of at least one pattern, such as [{ "imports": "^lodash$" }]';
  const patterns = z.optional(z.array(patternSchema(), expected).check(z.minLength(1, expected)));
  const folders = names("a folder's name", '["features"]').check(z.minLength(1, "a list of at least one name"));
  return fields({
    id: aRuleId(),
    level: z.optional(aLevel()),
    paths: oneOrMoreGlobs(),
    dependencies: z.optional(names("a package's name", '["react"]')),
    message: aText("a sentence that says what to do instead"),
    forbid: patterns,
    require: patterns,
    when: patterns,
    isolate: z.optional(fields({ folders, shared: z.optional(names("a module's name", '["core"]')) })),
    generated: z.optional(aSwitch()),
  }).check(
    z.refine(
      (rule) => isExactlyOne(rule.forbid, rule.require, rule.isolate, rule.generated),
      'a rule with exactly one of "forbid", "require", "isolate" and "generated"',
    ),
    z.refine((rule) => !rule.when || rule.require, 'a rule with "require", since it has "when"'),
  );
}

function patternSchema(): z.ZodMiniType<CodePattern> {
  const pattern = z.optional(aPattern());
  const kind = z.enum(DECLARATION_KINDS, `one of ${DECLARATION_KINDS.join(", ")}`);
  return fields({
    declares: pattern,
    kinds: z.optional(
      z.array(kind, 'a list such as ["function"]').check(z.minLength(1, "a list of at least one kind")),
    ),
    exported: z.optional(aSwitch()),
    calls: pattern,
    from: pattern,
    imports: pattern,
    directive: pattern,
    code: pattern,
  }).check(
    z.refine(
      (one) => isExactlyOne(one.declares, one.calls, one.imports, one.directive, one.code),
      'a pattern with exactly one of "declares", "calls", "imports", "directive" and "code"',
    ),
    z.refine(
      (one) => one.declares ?? (one.kinds ?? one.exported) === undefined,
      'a pattern with "declares", since it has "kinds" or "exported"',
    ),
    z.refine((one) => one.calls ?? !one.from, 'a pattern with "calls", since it has "from"'),
  );
}

function isExactlyOne(...values: unknown[]): boolean {
  return values.filter(Boolean).length === 1;
}
