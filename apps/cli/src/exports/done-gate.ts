export * from "@checkrein/done-gate";
export { INSPECTORS } from "../inspectors.js";
