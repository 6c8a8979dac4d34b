import { isDeepStrictEqual } from "node:util";
import { tryParseJson, type HookReply } from "@checkrein/contracts";
import type { Matcher, Step } from "./scenario.js";

/** The parts of an expectation that a reply does not meet, as they were written. */
export function unmet({ exit, stdout, stderr }: Step["expect"], reply: HookReply): Step["expect"] | undefined {
  const missed = {
    ...(exit !== undefined && exit !== reply.exit && { exit }),
    ...(stdout && !matches(stdout, reply.stdout) && { stdout }),
    ...(stderr && !matches(stderr, reply.stderr ?? "") && { stderr }),
  };
  return Object.keys(missed).length > 0 ? missed : undefined;
}

function matches({ contains, regex, jsonPath, equals }: Matcher, output: string): boolean {
  if (contains !== undefined) return output.includes(contains);
  if (regex !== undefined) return new RegExp(regex).test(output);
  if (jsonPath === undefined) return output.trim() === "";
  const found = jsonPath
    .split(".")
    .reduce((value, key) => (Object(value) as Record<string, unknown>)[key], tryParseJson(output));
  return isDeepStrictEqual(found, equals);
}
