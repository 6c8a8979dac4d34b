// Runs those of a project's checks that are linters, before a commit or after an edit.
import { formatDuration, soundsLikeLint, soundsLikeTests, tailOf } from "@checkrein/contracts";
import type { Answer, Check, Config, Feature, HookContext } from "@checkrein/contracts";
import type { RunEffect } from "@checkrein/policy-core";
import { gitCommandOf } from "@checkrein/policy-core/arguments";
import { runCommand } from "@checkrein/workspace";
import { inProject } from "../code-files.js";
import type { Services } from "../services.js";
import { settingsOf } from "../settings.js";
import { applyRule, type Objection } from "./call.js";
import { codeWrittenBy } from "./written.js";

export const COMMIT_RULE = "workflow/lint-before-commit";
export const EDIT_RULE = "workflow/lint-after-edit";

interface Occasion {
  ruleId: string;
  timeoutMs: number;
  refusal: Omit<Objection, "reason">;
}

const BEFORE_COMMIT: Occasion = {
  ruleId: COMMIT_RULE,
  // Most hosts are wired to wait 30 s for a verdict, and some let the call through after that.
  timeoutMs: 25_000,
  refusal: {
    title: "A linter fails",
    actions: ["Fix what it reports, in a call of its own, and then commit again."],
  },
};
const AFTER_EDIT: Occasion = {
  ruleId: EDIT_RULE,
  timeoutMs: 10_000,
  refusal: { title: "The edit was applied, and a linter fails", actions: ["Fix this before you finish."] },
};

export function lintBeforeCommit(services: Services): Feature {
  return {
    name: "linting before a commit",
    observers: {
      async "before-tool"({ call }, context) {
        if (context.verdict?.kind === "block") return undefined;
        const runs = call.actions.flatMap((action) =>
          action.tool === "Bash" ? services.effectsOf(action, context).runs : [],
        );
        if (!runs.some((run) => commitsIn(context.root, run))) return undefined;
        return unfitSetting(context, services) ?? lint(lintersOf(context.config), BEFORE_COMMIT, context);
      },
    },
  };
}

export function lintAfterEdit(services: Services): Feature {
  return {
    name: "linting after an edit",
    observers: {
      async "after-tool"({ call, hasFailed }, context) {
        const isEdit = !hasFailed && call.actions.some(({ tool }) => tool === "Write" || tool === "Edit");
        if (!isEdit || codeWrittenBy(call, context, services).length === 0) return undefined;
        // The done gate runs a check's `changed` command after every edit already.
        const linters = lintersOf(context.config).filter(({ changed }) => changed === undefined);
        return unfitSetting(context, services) ?? lint(linters, AFTER_EDIT, context);
      },
    },
  };
}

function commitsIn(root: string, run: RunEffect): boolean {
  const git = run.host === undefined ? gitCommandOf(run) : undefined;
  return git?.verb === "commit" && !git.has("--dry-run") && inProject(root, git.cwd) !== undefined;
}

function lintersOf(config: Config): Check[] {
  const { linters } = settingsOf(config);
  return config.checks.filter((check) => linters?.includes(check.name) ?? isLinter(check));
}

function isLinter({ name, run, kind, when }: Check): boolean {
  if (when === "ci") return false;
  if (kind !== undefined) return kind === "lint";
  return soundsLikeLint(name) || (soundsLikeLint(run) && !soundsLikeTests(name));
}

/** A rule that is on and has nothing to run must not pass for green. */
function unfitSetting(context: HookContext, { isDue }: Services): Answer | undefined {
  if (lintersOf(context.config).length > 0) return undefined;
  const fix = 'Give a check `"kind": "lint"`, or name one in `workflow.linters`.';
  return isDue(context, "no-linters", 3_600_000)
    ? { notice: `checkrein: no check is a linter, so none was run. ${fix}` }
    : {};
}

/** They run side by side, so that each has the whole of the time. */
async function lint(
  linters: readonly Check[],
  occasion: Occasion,
  { root, env, config }: HookContext,
): Promise<Answer> {
  const results = await Promise.all(
    linters.map(async (check) => {
      const timeoutMs = Math.min(occasion.timeoutMs, check.timeoutMs ?? Infinity);
      return { ...check, ...(await runCommand(check.run, { cwd: root, env, timeoutMs })) };
    }),
  );
  const reason = results
    .filter(({ exit }) => exit !== null && exit !== 0)
    .map(({ name, run, exit, output }) =>
      `${name} failed: \`${run}\` (exit ${String(exit)})\n${tailOf(output) ?? ""}`.trimEnd(),
    )
    .join("\n");
  const notice = results
    .filter(({ exit }) => exit === null)
    .map(
      ({ name, durationMs }) =>
        `checkrein: ${name} timed out after ${formatDuration(durationMs)}, which proves nothing either way.`,
    )
    .join("\n");
  const [verdict] = applyRule(config, occasion.ruleId, () => (reason ? { ...occasion.refusal, reason } : undefined));
  return { ...(verdict && { verdict }), ...(notice && { notice }) };
}
