export * from "@checkrein/loop";
