import { hostsWithHooks, hostsWithoutHooks } from "@checkrein/adapters-core";
import { Option, type Command } from "commander";
import { JSON_FLAG, action } from "./verb.js";

const HOSTS = [...hostsWithHooks(), ...hostsWithoutHooks()].join(", ");

export function addSetupVerbs(program: Command): void {
  program
    .command("init")
    .description("find the project's checks and agent hosts, and wire them up")
    .argument("[host...]", `${HOSTS} (default: those found)`)
    .option("-y, --yes", "write without asking")
    .option("--home", "also edit the config in your home, for a host that has hooks only there")
    .option("--work", "also write WORK.md, its prompt and a harness, for work that outlasts one session")
    .addOption(new Option("--goal <text>", "the goal for a new WORK.md").implies({ work: true }))
    .option("--skills", "also place checkrein's commands, agents and skills in the project")
    .option("--resident", "answer tool events from one server that the host keeps running, where that is safe")
    .option("--no-resident", "go back to a process for each event")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/init.js"), "init"));
  const migrate = program.command("migrate").description("move this project from fluxpoint or fusengine");
  const hosts = ["[host...]", "the hosts to wire (default: those found)"] as const;
  migrate
    .command("plan")
    .description("list what would move and what cannot, and write nothing")
    .argument(...hosts)
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/migrate.js"), "plan"));
  migrate
    .command("apply")
    .description("make those moves and wire checkrein in, and delete nothing")
    .argument(...hosts)
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/migrate.js"), "apply"));
  migrate
    .command("finalize")
    .description("delete the old files, once all that they hold is found in the new ones")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/migrate.js"), "finalize"));
  program
    .command("doctor")
    .description("check the setup, and whether the hooks really fire")
    .option("--offline", "do not ask the registry for the latest version")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/doctor.js"), "doctor"));
  program
    .command("demo")
    .description("watch a scripted agent be governed in a temporary project")
    .action(action(() => import("../commands/demo.js"), "demo"));
  program
    .command("uninstall")
    .description("take out what init added")
    .argument("[host...]", `${HOSTS} (default: all, and checkrein's own files)`)
    .option("-y, --yes", "take it out without asking")
    .option("--home", "also take out the hooks in your home, which serve every project")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/uninstall.js"), "uninstall"));
}
