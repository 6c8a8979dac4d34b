import { expect, it } from "vitest";
import { ruled, sessionIn } from "./evidence-session.js";

it.each([
  "./scripts/check.sh",
  "scripts/check.sh all",
  "./gradlew check",
  "CI=1 make check",
  "git log --format='%h %s'",
])("is cleared by running %s, as the refusal asks", async (run) => {
  const session = sessionIn(ruled({ run }));
  await session.ran(`echo ${run}`);
  expect(await session.write("db/1.sql")).toContain(`Run \`${run}\`.`);
  await session.ran(run);
  expect(await session.write("db/1.sql")).toBe("");
});

it.each([
  ["./deploy.sh", "./deploy.sh staging", true],
  ["./deploy.sh", "cat ./deploy.sh", false],
  ["terraform apply", "terraform -chdir=infra apply", true],
  ["kubectl rollout", "kubectl -n web --context dev rollout status api", true],
  ["npm pack", "npm -w app pack", true],
  ["pnpm pack", "pnpm -w pack", true],
  ["npm pack", "npm --silent run pack", false],
  ["git push", "git -P --git-dir .git push", true],
  ["git push", "git --no-pager stash push", false],
])("a rule about %s, on %s, applies: %s", async (pattern, command, applies) => {
  const session = sessionIn(ruled({ agent: "reviewer" }, { before: { command: pattern } }));
  expect((await session.attempt("Bash", { command })).includes("team/rule")).toBe(applies);
});
