// turbo with its telemetry off, in a form that works in every shell.
process.env.TURBO_TELEMETRY_DISABLED = "1";
await import("turbo");
