export * from "@checkrein/report";
