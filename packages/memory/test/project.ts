import { createScratch, type ScratchOptions } from "@checkrein/testkit";
import { onTestFinished } from "vitest";
import { fileLessons, recall, type RecallOptions, type RecallRequest } from "../src/index.js";

export const LESSONS = ".checkrein/LESSON.md";
export const ARCHIVE = ".checkrein/LESSON-archive.md";
export const STORE = ".git/checkrein/filed-lessons.jsonl";
export const NOW = Date.parse("2026-06-01T12:00:00Z");

export const daysAgo = (days: number) => new Date(NOW - days * 86_400_000).toISOString();
export const bullet = (days: number, text: string) => `- [${daysAgo(days).slice(0, 16).replace("T", " ")}] ${text}\n`;

/** An item of a run's `memory` list. */
export const item = (dedupeKey: string, more: object = {}) => ({
  tag: "review",
  dedupeKey,
  claim: `A finding of some length about ${dedupeKey}`,
  status: "surviving",
  node: "hunt",
  ...more,
});

export function project(files: Record<string, string> = {}, options: ScratchOptions = {}) {
  const scratch = createScratch({ ...options, files });
  onTestFinished(() => {
    scratch.remove();
  });
  const record = (runId: string, summary: object, when = daysAgo(30), root = scratch.root) => {
    scratch.write({
      [`${root}/.checkrein/local/runs/${runId}.json`]: JSON.stringify({ version: 1, runId, when, summary }),
    });
  };
  const search = (request: RecallRequest | string, more: RecallOptions = {}) =>
    recall(scratch.root, typeof request === "string" ? { query: request } : request, { now: NOW, ...more });
  return {
    ...scratch,
    record,
    /** Records a run, and files its lessons. */
    file: (runId: string, memory: unknown[], { when = daysAgo(30), commit = false, root = scratch.root } = {}) => {
      record(runId, { campaign: "audit", memory }, when, root);
      return fileLessons(root, runId, { commit });
    },
    search,
    /** The results' keys, or the texts of those that have none. */
    found: async (request: RecallRequest | string, more?: RecallOptions) => {
      return (await search(request, more)).results.map(({ text, dedupeKey }) => dedupeKey ?? text);
    },
  };
}
