export * from "@checkrein/runtime";
export { ADAPTERS } from "../adapters.js";
export { FEATURES, handleHook, type HandleOptions } from "../handle-hook.js";
