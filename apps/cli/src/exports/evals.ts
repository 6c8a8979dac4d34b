export * from "@checkrein/evals";
