export { TypedEmitter } from "./emitter.js";
export type * from "./types/definitions.js";
export type * from "./types/events.js";
export type * from "./types/plugins.js";
export type * from "./types/records.js";
export * from "./records/index.js";
