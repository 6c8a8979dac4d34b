export * from "@checkrein/done-gate";
