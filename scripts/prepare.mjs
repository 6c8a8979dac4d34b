// npm runs this when it installs checkrein from git, where nothing is built yet. pnpm users build when they choose to.
import { execSync } from "node:child_process";
import manifest from "../package.json" with { type: "json" };

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  const env = { ...process.env, CI: "true", npm_config_global: "false", npm_config_location: "project" };
  execSync(`npx -y ${manifest.packageManager} run build`, { stdio: "inherit", env });
}
