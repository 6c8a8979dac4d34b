import fs from "node:fs";
import path from "node:path";
import { describeError, isExpectedError, CheckreinError } from "@checkrein/contracts";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { demo } from "./commands/demo.js";
import { doctor } from "./commands/doctor.js";
import { done } from "./commands/done.js";
import { init } from "./commands/init.js";
import { SCENARIOS_FOLDER, simulate } from "./commands/simulate.js";
import { uninstall } from "./commands/uninstall.js";
import { waive } from "./commands/waive.js";
import { ADAPTERS } from "./adapters.js";
import { addGuardVerbs } from "./guard-verbs.js";
import { main as hook } from "./hook/index.js";
import { LAZY } from "./lazy.js";
import { HOST_IDS } from "./setup/hosts.js";
import { printJson } from "./terminal.js";
import { JSON_FLAG, exitWith } from "./verbs.js";

const HOSTS = ADAPTERS.map(({ id }) => id).join(", ");

const program = new Command("checkrein")
  .description("Stops coding agents from destroying work, and decides when their work is done.")
  .version(manifest.version)
  .option("-C <dir>", "run as if started in <dir>")
  .configureHelp({ showGlobalOptions: true })
  .helpCommand(false)
  .addHelpText("after", "\nExit codes: 0 fine, 1 red, 2 bad usage or bad input.")
  .exitOverride()
  .hook("preAction", () => {
    const { C: folder } = program.opts<{ C?: string }>();
    if (folder === undefined) return;
    if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new CheckreinError("CHECKREIN_BAD_USAGE", `-C needs a folder, and ${path.resolve(folder)} is not one.`);
    }
    process.chdir(folder);
  });

program.commandsGroup("Set up:");
program
  .command("init")
  .description("find this project's checks and agent hosts, and wire checkrein in")
  .argument("[host...]", `${HOST_IDS.join(", ")} (default: those found)`)
  .option("-y, --yes", "write without asking")
  .option("--home", "also edit the config in your home, for a host that has hooks only there")
  .option(...JSON_FLAG)
  .action(exitWith(init));
program
  .command("doctor")
  .description("check the install, the config and the wiring, and whether the hooks really fire")
  .option("--offline", "do not ask the registry for the latest version")
  .option(...JSON_FLAG)
  .action(exitWith(doctor));
program
  .command("demo")
  .description("watch checkrein govern a scripted agent in a temporary project")
  .action(exitWith(demo));
program
  .command("uninstall")
  .description("take out what init added")
  .argument("[host...]", `${HOST_IDS.join(", ")} (default: all, and checkrein's own files)`)
  .option("-y, --yes", "do not ask first")
  .option("--home", "also take out the hooks in your home, which serve every project")
  .option(...JSON_FLAG)
  .action(exitWith(uninstall));

program.commandsGroup("Done:");
program
  .command("done")
  .description("run the checks and say whether the work is done")
  .option("--against <ref>", "judge the whole branch since it left <ref>, by the config it had there")
  .option("--github", "add annotations and a job summary (the default in GitHub Actions)")
  .option("--all", 'also run the checks marked "when": "ci" (the default in CI)')
  .option(...JSON_FLAG)
  .action(exitWith(done));
program
  .command("waive")
  .description("accept a finding, such as a test that was removed on purpose")
  .argument("<id...>", "a finding's id, or <kind>:<file> for all in a file")
  .requiredOption("--reason <text>", "why the change is right")
  .option(...JSON_FLAG)
  .action(exitWith(waive));

program.commandsGroup("Guard:");
addGuardVerbs(program);
program
  .command("simulate")
  .description("replay scenarios of hook calls, and check each reply")
  .argument("[path...]", `scenario files, or folders of them (default: ${SCENARIOS_FOLDER})`)
  .option("--fixtures <dir>", 'what $FIXTURES stands for (default: "fixtures", beside each scenario)')
  .option(...JSON_FLAG)
  .action(exitWith(simulate));
program
  .command("hook")
  .description("answer one hook call from a host, read from standard input")
  .argument("<host>", HOSTS)
  .argument("[event]", "the host's name for the event, for when the payload cannot be read")
  .action(
    exitWith((host: string, event: string | undefined) => hook(["-C", ".", host, ...(event ? [event] : [])], LAZY)),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    const isBug = !isExpectedError(error) && !(error instanceof Error && "syscall" in error);
    const message = describeError(error);
    console.error(`checkrein: ${message}`);
    if (process.argv.includes("--json"))
      printJson({ error: { code: isExpectedError(error) ? error.code : "CHECKREIN_FAILED", message } });
    if (isBug)
      console.error(process.env.CHECKREIN_DEBUG ? error : "This is a bug. CHECKREIN_DEBUG=1 shows where it happened.");
    process.exitCode = 2;
  }
}
