import type { Finding } from "@checkrein/contracts";
import type { Test } from "../inventory.js";
import { lineAt, type Span } from "../syntax.js";

export type Verdict = Pick<Finding, "category" | "status" | "message" | "fix">;

/** A finding about a whole file. */
export function aboutFile(file: string, verdict: Verdict, line?: number): Finding {
  const { fix, ...rest } = verdict;
  return { id: `test:${file}`, file, ...rest, ...(line && { line }), ...(verdict.status === "red" && { fix }) };
}

/** Its id names the setting and the fault, so that waiving it leaves all others watched. */
export function aboutSetting(file: string, setting: string, verdict: Verdict, line?: number): Finding {
  return { ...aboutFile(file, verdict, line), id: `test:${file}:${setting}:${verdict.category}` };
}

/** A finding about a test. `at` is a place in the current text of its file. */
export function aboutTest({ source, title }: Test, verdict: Verdict, at?: Span): Finding {
  const line = at && lineAt(source.text, at.start);
  return { ...aboutFile(source.path, verdict, line), id: `test:${source.path}:${title}` };
}
