import { wiringNeedsOf } from "@checkrein/contracts";
import type { Answer, Feature, HookContext, RecordFormat } from "@checkrein/contracts";
import type { Lazy } from "../lazy.js";

const CHECKED = "wiring-checked";
const markFormat: RecordFormat<object> = { version: 1, parse: () => ({}) };

/** Tells the person of a rule that was switched on without running `init` again. It could never be satisfied. */
export function wiringCheck(lazy: Pick<Lazy, "wiring">): Feature {
  const check = async (context: HookContext, isStart: boolean): Promise<Answer | undefined> => {
    const { root, adapter, config, env, sessionRecords } = context;
    if (!adapter || !wiringNeedsOf(config).everyResult) return undefined;
    if (!isStart && sessionRecords.has(CHECKED)) return undefined;
    sessionRecords.write(CHECKED, markFormat, {});
    return { notice: (await lazy.wiring()).describeShortfall(root, adapter, env) };
  };
  return {
    name: "the check of the wiring",
    observers: {
      "session-start": ({ isAfterCompaction }, context) => check(context, !isAfterCompaction),
      // A person's edit to the config applies from their next prompt.
      prompt: (_event, context) => check(context, false),
    },
  };
}
