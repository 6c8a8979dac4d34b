// The three little languages inside the IR: tokens, tiers and halt conditions. Each is parsed into data.
import type { Halt, Template, Token } from "../plan.js";

const TOKEN = /\{\{\s*([\w.[\]-]+)\s*\}\}/;
const WITH_A_NAME: Readonly<Record<string, Token["of"]>> = {
  A: "arg",
  item: "item",
  prev: "prev",
  decisions: "decision",
};
const ALONE: Readonly<Record<string, Token["of"]>> = {
  campaign: "campaign",
  item: "item",
  i: "index",
  prev: "prev",
  seen: "seen",
};

/** Each token in a text as it is written, and what it means, if anything. */
export function tokensIn(text: string): { written: string; token?: Token }[] {
  return text.split(TOKEN).flatMap((written, index) => (index % 2 === 1 ? { written, token: toToken(written) } : []));
}

export function toTemplate(text: string): Template {
  return text
    .split(TOKEN)
    .flatMap((part, index): Template => (index % 2 === 1 ? [toToken(part) ?? part] : part ? [part] : []));
}

function toToken(written: string): Token | undefined {
  const [, head = "", name] = /^(\w+)(?:\.([\w-]+))?$/.exec(written) ?? [];
  const known = name === undefined ? ALONE : WITH_A_NAME;
  const of = Object.hasOwn(known, head) ? known[head] : undefined;
  return of && { of, ...(name !== undefined && { name }) };
}

export type Tier =
  { kind: "schema-only" } | { kind: "skeptic" | "panel"; refuters: number } | { kind: "prove"; gate: string };

export function parseTier(text = "schema-only"): Tier | undefined {
  if (text === "schema-only") return { kind: text };
  const [, kind, rest = ""] = /^(\w+):(.+)$/s.exec(text) ?? [];
  if (kind === "prove") return { kind, gate: rest };
  return (kind === "skeptic" || kind === "panel") && /^-?\d{1,6}$/.test(rest)
    ? { kind, refuters: Number(rest) }
    : undefined;
}

const OPERATORS = ["==", "!=", "<=", ">=", "<", ">"] as const;

export function parseHalt(text: string): Omit<Halt, "reason"> | undefined {
  const [, field, written, number, words] =
    /^\s*([A-Za-z_]\w*)\s*([=!<>]+)\s*(?:(-?\d{1,15})|'([^']*)')\s*$/.exec(text) ?? [];
  const op = OPERATORS.find((known) => known === written);
  return field && op ? { field, op, value: words ?? Number(number) } : undefined;
}
