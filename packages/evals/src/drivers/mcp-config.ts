import * as z from "zod";

const step = z.discriminatedUnion(
  "op",
  [
    z.strictObject({ op: z.literal("list-tools") }),
    z.strictObject({
      op: z.literal("call"),
      tool: z.string().min(1),
      args: z.record(z.string(), z.unknown()).default({}),
    }),
  ],
  'this must be { op: "list-tools" } or { op: "call", tool, args }.',
);

export const configSchema = z.strictObject({
  command: z.string().min(1),
  args: z.array(z.string()).default([]),
  cwd: z.string().optional(),
  env: z.record(z.string(), z.string()).default({}),
  inheritEnv: z.array(z.string()).default([]),
  probe: z.array(step).default([{ op: "list-tools" }]),
  startupTimeoutMs: z.number().positive().default(30_000),
  stepTimeoutMs: z.number().positive().default(60_000),
  maxListPages: z.int().positive().default(100),
});

export type ProbeConfig = z.output<typeof configSchema>;
