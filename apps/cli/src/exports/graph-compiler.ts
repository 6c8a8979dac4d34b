export * from "@checkrein/graph-compiler";
