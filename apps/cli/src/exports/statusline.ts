export * from "@checkrein/statusline";
