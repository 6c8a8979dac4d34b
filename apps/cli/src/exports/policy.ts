export * from "@checkrein/policy-core";
