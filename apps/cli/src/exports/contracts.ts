export * from "@checkrein/contracts/results";
