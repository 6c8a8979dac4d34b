// A bundle of its own, which only a project that has switched a workflow rule on pays for.
export { describeBoard, judgeTaste, workflowFeatures } from "@checkrein/workflow-rules/feature";
