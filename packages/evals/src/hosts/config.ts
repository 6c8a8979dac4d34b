// What the configs of all host drivers share.
import * as z from "zod";

export const name = z.string().regex(/^[^-\s]/, "this must be a name that does not start with a dash.");
export const paths = z.array(z.string().min(1)).default([]);
export const maxInterrupts = z.int().nonnegative().default(20);
export const isolation = z.strictObject({ allowRead: paths }).optional();

export const HOST_FIELDS = {
  model: name.optional(),
  extraArgs: z.array(z.string()).default([]),
  addDirs: paths,
  env: z.record(z.string(), z.string()).default({}),
  cwd: z.string().min(1).optional(),
  cwdMode: z.enum(["artifacts", "runDir"]).default("artifacts"),
  idleTimeoutMs: z.number().positive().default(600_000),
  maxArtifactFiles: z.int().positive().max(250_000).default(10_000),
  governed: z.boolean().default(false),
};

export type HostConfig = z.output<z.ZodObject<typeof HOST_FIELDS>> & {
  command: string;
  isolation?: { allowRead: string[] };
  pluginDirs?: string[];
};

/** A field and what is wrong with it, or false where all is well. */
export type Conflict = false | undefined | [field: string, problem: string];

/** A check for `superRefine`, of the shared conflicts and a host's own. */
export function refuseConflicts<Config extends HostConfig>(
  conflictsIn: (config: Config) => Conflict[],
): (config: Config, context: z.RefinementCtx) => void {
  return (config, context) => {
    const isElsewhere = config.cwd !== undefined || config.cwdMode === "runDir";
    const inWorkspace = 'this needs the agent to start in the workspace. Remove "cwd" and "cwdMode".';
    const conflicts: Conflict[] = [
      isElsewhere && config.governed && ["governed", inWorkspace],
      isElsewhere && config.isolation && ["isolation", inWorkspace],
      ...conflictsIn(config),
    ];
    for (const conflict of conflicts) {
      if (conflict) context.addIssue({ code: "custom", path: [conflict[0]], message: conflict[1] });
    }
  };
}

/** The conflict, if `extraArgs` holds one of `flags`, which `option` rules out. */
export function refuseFlags({ extraArgs }: HostConfig, flags: readonly string[], option: string): Conflict {
  const found = flags.find((flag) => extraArgs.some((word) => word === flag || word.startsWith(`${flag}=`)));
  return found !== undefined && ["extraArgs", `${found} cannot be combined with ${option}. Remove one of them.`];
}
