export * from "@checkrein/graph-runner";
