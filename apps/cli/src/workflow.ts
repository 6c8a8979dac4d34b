// A bundle of its own, which only a project that has switched a workflow rule on pays for.
export { judgeTaste, workflowFeatures } from "@checkrein/workflow-rules/feature";
