export * from "@checkrein/inbox";
