import { geminiCliDriver } from "@checkrein/adapters-gemini/driver";
import * as z from "zod";
import { HOST_FIELDS, refuseConflicts, refuseFlags } from "./config.js";
import { hostPlugin } from "./host-plugin.js";

const ACCESS = { default: "read", auto_edit: "edit", yolo: "full" } as const;

const fields = z.strictObject({
  ...HOST_FIELDS,
  command: z.string().min(1).default("gemini"),
  // Headless, no other mode offers the model a shell.
  approvalMode: z.enum(["yolo", "auto_edit", "default"]).default("yolo"),
});

export const geminiCli = hostPlugin({
  name: "gemini-cli",
  configSchema: fields.superRefine(refuseConflicts<z.output<typeof fields>>(() => [])),
  modelAliases: /^\D+$|^auto|latest$/,
  pin: (config) => ({
    conflicts: [refuseFlags(config, ["--resume", "-r", "--include-directories", "--extensions", "-e"], "a campaign")],
    homeFiles: ["settings.json", "GEMINI.md", "extensions", "skills"].map((name) => `.gemini/${name}`),
  }),
  launch: (config, { command, resolve }) => ({
    driver: geminiCliDriver({
      command,
      extraArgs: [
        ...config.addDirs.flatMap((folder) => ["--include-directories", resolve(folder)]),
        ...config.extraArgs,
      ],
    }),
    task: { access: ACCESS[config.approvalMode] },
    // Each workspace is new, and in a folder that it does not trust it neither runs headless nor loads hooks.
    env: { GEMINI_CLI_TRUST_WORKSPACE: "true" },
    hidesVersion: true,
  }),
});
