export * from "@checkrein/prompt-audit";
