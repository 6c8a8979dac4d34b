export * from "@checkrein/pair-guard";
