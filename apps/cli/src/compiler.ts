export { compileExtension } from "@checkrein/runtime/compiler";
