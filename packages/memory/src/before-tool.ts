// The part of memory that runs before every tool call, apart from the rest so that it is quick to load.
import type { Feature } from "@checkrein/contracts";
import { advisory } from "./hooks/advisory.js";
import { lessonForCall } from "./hooks/triggered.js";

/** Gives the lesson whose triggers match a call. Put it after the guards: a call that they stop gets none. */
export const lessonTriggers: Feature = {
  name: "memory",
  observers: {
    "before-tool": advisory((event, context) =>
      context.verdict && context.verdict.kind !== "inform" ? undefined : lessonForCall(event, context),
    ),
  },
};
