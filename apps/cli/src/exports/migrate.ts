export * from "@checkrein/migrate";
