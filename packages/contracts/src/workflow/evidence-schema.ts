import * as z from "zod/mini";
import { aCount, aDuration, aLevel, aPattern, aRuleId, aSwitch, aText } from "../config-values.js";
import { DURATION, parseDuration } from "../duration.js";
import { fields, oneOrMoreGlobs, type ShapeOf } from "../schema.js";
import { nearest } from "../text.js";
import { REMINDER_MOMENTS } from "./evidence.js";
import type { CallSelector, EvidenceRule, EvidenceSettings, Pipeline, Requirement } from "./evidence.js";

const TOOL_KINDS = ["Bash", "Write", "Edit", "Read", "Grep", "Glob", "WebFetch", "WebSearch", "Agent", "Task", "Skill"];
const FRAMEWORKS = "react nextjs tanstack-start tailwind swift laravel java go ruby rust generic";
const REQUIREMENT_KINDS = "allOf anyOf read skill references agent tool run receipt stage document";

export function evidenceShape(): ShapeOf<EvidenceSettings> {
  const paths = z.optional(z.array(aText("a path"), "a list of paths"));
  const equivalent = fields({ tools: z.optional(tools()), programs: names(), minReply: z.optional(aCount(0)) });
  const reminder = fields({
    id: aRuleId(),
    at: z.enum(REMINDER_MOMENTS, `one of ${REMINDER_MOMENTS.join(", ")}`),
    prompt: z.optional(aPattern()),
    message: aSentence(),
  });
  return {
    evidence: z.optional(z.array(evidenceRule(), "a list of rules")),
    equivalents: z.optional(z.record(z.string(), equivalent, "an object by the names of sub-agents")),
    window: z.optional(aDuration()),
    trivialEdits: z.optional(fields({ lines: z.optional(aCount()), most: z.optional(aCount(0)) })),
    references: z.optional(
      fields({
        folders: paths,
        skills: names(),
        skillFolders: paths,
        marketplaces: z.optional(z.array(aText("a name"), "a list of names")),
        corpus: z.optional(aText("a path")),
      }),
    ),
    pipelines: z.optional(z.array(pipeline(), "a list of pipelines")),
    reminders: z.optional(z.array(reminder, "a list of reminders")),
  };
}

function evidenceRule(): z.ZodMiniType<EvidenceRule> {
  const A_SPAN = 'a duration such as "10m", or "session", "last-edit" or "window"';
  const isSpan = (text: string): boolean =>
    DURATION.test(text) ? parseDuration(text) > 0 : ["session", "last-edit", "window"].includes(text);
  return fields({
    id: aRuleId(),
    before: selector(),
    require: requirement(),
    within: z.optional(z.string(A_SPAN).check(z.refine(isSpan, A_SPAN))),
    renews: z.optional(aSwitch()),
    skipsTrivial: z.optional(aSwitch()),
    level: z.optional(aLevel()),
    message: z.optional(aSentence()),
  });
}

function pipeline(): z.ZodMiniType<Pipeline> {
  const name = aText("a name");
  const note = fields({ paths: names(), pattern: aPattern(), message: aSentence() });
  return fields({
    id: aRuleId(),
    agent: oneOrMoreGlobs(),
    variants: z.optional(z.array(fields({ name, prompt: z.optional(aPattern()), exists: names() }), "a list")),
    stages: z.array(fields({ name, require: requirement() }), "a list of stages"),
    rules: z.array(evidenceRule(), "a list of rules"),
    writes: z.optional(z.array(aText("a glob"), "a list of globs")),
    notes: z.optional(z.array(note, "a list of notes")),
  });
}

function selector(): z.ZodMiniType<CallSelector> {
  const yes = z.optional(z.literal(true, "true"));
  const framework = z.string().check(z.refine((one) => FRAMEWORKS.split(" ").includes(one), `one of: ${FRAMEWORKS}`));
  return fields({
    tools: z.optional(tools()),
    paths: names(),
    code: yes,
    creates: yes,
    content: z.optional(oneOrMore(aPattern(), "a regular expression")),
    contentMatches: z.optional(aCount()),
    minEditLines: z.optional(aCount()),
    command: names(),
    input: z.optional(aPattern()),
    frameworks: z.optional(oneOrMore(framework, "a framework")),
    agents: names(),
    prompt: z.optional(fields({ has: aPattern(), lacks: z.optional(aPattern()) })),
    exists: names(),
    skill: names(),
    variant: names(),
    hasCorpus: z.optional(aSwitch()),
  });
}

function requirement(): z.ZodMiniType<Requirement> {
  const SOME = "a list of at least one requirement";
  const parts = z.optional(
    z
      .array(
        z.lazy(() => schema),
        SOME,
      )
      .check(z.minLength(1, SOME)),
  );
  const pattern = z.optional(aPattern());
  const check = fields({ has: pattern, lacks: pattern, orCites: z.optional(aText("a glob")), message: aSentence() });
  const kinds = REQUIREMENT_KINDS.split(" ");
  const schema: z.ZodMiniType<Requirement> = fields({
    allOf: parts,
    anyOf: parts,
    read: names(),
    skill: names(),
    references: z.optional(z.literal(true, "true")),
    agent: names(),
    tool: z.optional(tools()),
    run: names(),
    receipt: z.optional(z.enum(["test", "typecheck"], '"test" or "typecheck"')),
    stage: z.optional(aText("a stage's name")),
    document: z.optional(aText("a file's name")),
    checks: z.optional(z.array(check, "a list of checks")),
    file: z.optional(aText("a glob")),
    count: z.optional(aCount()),
    minReply: z.optional(aCount(0)),
    about: z.optional(z.literal("framework", '"framework"')),
    since: z.optional(tools()),
    when: z.optional(selector()),
  }).check(
    z.refine(
      (value) => Object.keys(value).filter((key) => kinds.includes(key)).length === 1,
      `an object with exactly one of ${kinds.join(", ")}`,
    ),
  );
  return schema;
}

function tools(): z.ZodMiniType<string | string[]> {
  const tool = z.string().check(
    z.refine((name) => TOOL_KINDS.includes(name) || /^mcp__\S+$/.test(name), {
      error: ({ input }) =>
        `a kind of tool, such as "${nearest(String(input), TOOL_KINDS) ?? ""}" or "mcp__<server>__<tool>" ` +
        `(the kinds are ${TOOL_KINDS.join(", ")})`,
    }),
  );
  return oneOrMore(tool, "a kind of tool");
}

function oneOrMore(one: z.ZodMiniType<string>, what: string): z.ZodMiniType<string | string[]> {
  const expected = `${what}, or a list of at least one`;
  return z.union([one, z.array(one, expected).check(z.minLength(1, expected))], expected);
}

function names(): z.ZodMiniOptional<z.ZodMiniType<string | string[]>> {
  return z.optional(oneOrMoreGlobs());
}

function aSentence(): z.ZodMiniType<string> {
  return aText("a sentence for the agent");
}
