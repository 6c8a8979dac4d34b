export * from "@checkrein/runtime";
export { ADAPTERS, FEATURES } from "../composition.js";
