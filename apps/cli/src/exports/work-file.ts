export * from "@checkrein/work-file";
