export * from "@checkrein/workflow-rules";
