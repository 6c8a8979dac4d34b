// Answers from a list of rules.
import path from "node:path";
import { clip, describeError } from "@checkrein/contracts";
import { readExactFile } from "@checkrein/workspace";
import { LineCounter, parseDocument } from "yaml";
import * as z from "zod";
import { definitionError, parseDefinition } from "../definitions/parse.js";
import type { Answer, Interrupt } from "../types/events.js";
import type { AnswererPlugin, Setting } from "../types/plugins.js";
import { questionOf } from "./wording.js";

/** YAML reads `answer: 8080` as a number, and `answer: true` as a boolean. */
const words = z.union([z.string(), z.number(), z.boolean()], "this must be text.").transform(String);

const pattern = z.string().transform((source, context) => {
  try {
    return new RegExp(source);
  } catch (error) {
    context.addIssue(describeError(error));
    return z.NEVER;
  }
});

const bodyFields = {
  answer: words.optional(),
  approved: z.boolean().optional(),
  reason: z.string().optional(),
  payload: z.unknown().optional(),
};
const bodySchema = z.strictObject(bodyFields);
type Body = z.output<typeof bodySchema>;

const matchSchema = z
  .strictObject({
    kind: z.enum(["ask", "approve", "custom"]),
    id: words,
    question_contains: words,
    question_matches: pattern,
    request_contains: words,
  })
  .partial();

const KIND_OF = { answer: "ask", approved: "approve", payload: "custom" } as const;
const kindsOf = (body: Body): Interrupt["kind"][] =>
  (Object.keys(KIND_OF) as (keyof typeof KIND_OF)[])
    .filter((key) => body[key] !== undefined)
    .map((key) => KIND_OF[key]);

const ruleSchema = z
  .strictObject({ match: matchSchema.optional(), default: bodySchema.optional(), ...bodyFields })
  .superRefine((rule, context) => {
    const [kind, ...others] = [...kindsOf(rule), ...kindsOf(rule.default ?? {})];
    const {
      kind: named,
      question_contains: contains,
      question_matches: matches,
      request_contains: request,
    } = rule.match ?? {};
    const implied = [
      named,
      (contains ?? matches) === undefined ? undefined : "ask",
      request === undefined ? undefined : "approve",
    ];
    const other = implied.find((one) => one !== undefined && one !== kind);
    if ((rule.match === undefined) === (rule.default === undefined))
      context.addIssue('a rule has either "match" or "default".');
    else if (!kind || others.length > 0)
      context.addIssue('a rule has exactly one of "answer", "approved" and "payload".');
    else if (other)
      context.addIssue(`it matches the kind "${other}", and answers the kind "${kind}". Make the two agree.`);
  });
const rulesSchema = z.array(ruleSchema, "this must be a list of rules.");
type Rule = z.output<typeof ruleSchema>;

const configSchema = z
  .strictObject({ fixturePath: z.string().optional(), rules: rulesSchema.optional() })
  .refine(({ fixturePath, rules }) => (fixturePath ?? rules) !== undefined, 'give "fixturePath" or "rules".');
type Config = z.output<typeof configSchema>;

export const scripted: AnswererPlugin<Config> = {
  name: "scripted",
  configSchema,
  inspect: (config, setting) => ({ identity: rulesOf(config, setting) }),
  create(config, setting) {
    const rules = rulesOf(config, setting);
    return { prepare: () => undefined, answer: (interrupt) => answerFrom(rules, interrupt), close: () => undefined };
  },
};

/** Those in the config come before those in the file. */
function rulesOf({ fixturePath: file, rules = [] }: Config, { rootDir }: Setting): Rule[] {
  if (file === undefined) return rules;
  const text = readExactFile(path.resolve(rootDir, file));
  if (text === undefined) throw definitionError({ file }, `there is no such file. The path starts from ${rootDir}.`);
  // Text pasted from a web page is indented with these, and YAML takes them for part of a key.
  const pasted = text.split("\n").findIndex((line) => /^[ -]*\u00a0/.test(line));
  if (pasted >= 0)
    throw definitionError(
      { file: `${file}:${pasted + 1}` },
      "this is indented with a non-breaking space. Type plain ones.",
    );
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/^\uFEFF/, ""), { lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error)
    throw definitionError(
      { file: `${file}:${lineCounter.linePos(error.pos[0]).line}` },
      `this is not valid YAML: ${error.message}`,
    );
  return [...rules, ...parseDefinition(rulesSchema, document.toJS(), { file })];
}

function answerFrom(rules: readonly Rule[], interrupt: Interrupt): Answer {
  const { kind, id } = interrupt;
  const text = questionOf(interrupt);
  const fits = ({ match, ...body }: Rule): boolean =>
    match !== undefined &&
    kindsOf(body).includes(kind) &&
    (match.id ?? id) === id &&
    text.includes(match.question_contains ?? match.request_contains ?? "") &&
    (match.question_matches?.test(text) ?? true);
  const body = rules.find(fits) ?? rules.find((rule) => rule.default && kindsOf(rule.default).includes(kind))?.default;
  if (!body)
    throw new Error(`No scripted rule answers this ${kind}: "${clip(text, 300)}". Add one that matches, or a default.`);
  if (kind === "ask") return { kind, id, text: body.answer ?? "" };
  return kind === "approve"
    ? { kind, id, approved: body.approved === true, reason: body.reason }
    : { kind, id, payload: body.payload };
}
