export * from "@checkrein/memory";
