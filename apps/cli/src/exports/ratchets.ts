export * from "@checkrein/ratchets";
