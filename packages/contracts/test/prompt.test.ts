import { expect, it } from "vitest";
import { formatPrompt, mergeAnswers, strongest, type Prompt } from "../src/index.js";

const prompt = (kind: Prompt["kind"], title: string): Prompt => ({ kind, title, reason: `Why ${title}.` });

it("formats a prompt", () => {
  expect(formatPrompt({ ...prompt("block", "a"), actions: ["One.", "Two."] })).toBe(
    "[BLOCKED] a\nWhy a.\nNext:\n  1. One.\n  2. Two.",
  );
  expect(formatPrompt(prompt("ask", "a"))).toBe("[CONFIRM] a\nWhy a.");
  expect(formatPrompt({ ...prompt("inform", "a"), actions: [] })).toBe("[NOTE] a\nWhy a.");
});

it("picks the strongest prompt, and the earlier on a tie", () => {
  expect(strongest([])).toBeNull();
  expect(strongest([prompt("ask", "a"), prompt("block", "b"), prompt("block", "c"), prompt("inform", "d")])).toEqual(
    prompt("block", "b"),
  );
});

it("merges notes, contexts and notices", () => {
  expect(
    mergeAnswers([
      { verdict: prompt("inform", "a"), notice: "1" },
      undefined,
      { verdict: prompt("inform", "b"), notice: "2", context: "3" },
    ]),
  ).toEqual({
    verdict: { kind: "inform", title: "a", reason: "Why a.\nb: Why b." },
    notice: "1\n2",
    context: "3",
  });
});

it("gives the same note once", () => {
  expect(strongest([prompt("inform", "a"), prompt("inform", "a")])).toEqual(prompt("inform", "a"));
});
