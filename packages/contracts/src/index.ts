export type * from "./adapter.js";
export { mergeAnswers } from "./feature.js";
export { isStronger, strongest, formatPrompt, LEVELS, type Level, type Prompt } from "./prompt.js";
export { CheckreinError, describeError, isExpectedError } from "./errors.js";
export type * from "./events.js";
export type * from "./feature.js";
export * from "./layout.js";
export type * from "./settings.js";
export { count, formatDuration, listSome, nearest, stripTerminalCodes } from "./text.js";
