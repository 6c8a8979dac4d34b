export { inProject, isCodeFile, isInIgnoredFolder } from "@checkrein/policy-core/edits";
