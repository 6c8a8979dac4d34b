export * from "@checkrein/ratchets-cardano";
