// Programs that run a command on another machine or in a container.
import { UNKNOWN } from "../marks.js";
import { isAtOrBelow } from "../paths/names.js";
import { isAmong } from "../words.js";
import { parseArguments } from "./arguments.js";
import type { Call, Model } from "./call.js";

const SSH_VALUED = "-B -b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w";
export const DOCKER_VALUED =
  "-H --host --context --config --log-level --file -p --project-name --project-directory --profile --env-file";
const EXEC_VALUED =
  "-e --env --env-file -u --user -w --workdir --index --name -v --volume --mount -p --publish --network --entrypoint --platform";
export const KUBECTL_VALUED =
  "-n --namespace --context --kubeconfig --cluster --user -s --server --token --as -c --container -l --selector -o --output";

export const REMOTE_RUNNERS: Record<string, Model> = {
  ssh,
  docker,
  podman: docker,
  nerdctl: docker,
  "docker-compose": docker,
  "podman-compose": docker,
  kubectl,
  oc: kubectl,
  heroku,
  fly: sshSubcommand,
  flyctl: sshSubcommand,
  vagrant: sshSubcommand,
};

function ssh(call: Call): string | undefined {
  const grammar = { valued: SSH_VALUED, stopsAtOperand: true };
  const [host, ...rest] = parseArguments(call.args, grammar).operands;
  if (host === undefined) return undefined;
  // Options may also follow the host.
  const script = parseArguments(rest, grammar).operands.join(" ") || "sh";
  if (/(^|@)(localhost|127\.0\.0\.1|::1)$/.test(host)) return call.startShell(script, { cwd: call.places.homeAsNamed });
  call.files.send(call.stdin);
  return call.startElsewhere({ kind: "host", host }, script);
}

/** A tool whose `ssh` subcommand takes the script as an option. */
function sshSubcommand({ program, args, startElsewhere }: Call): string | undefined {
  const valued = "-c -C --command";
  const [script] = args.includes("ssh") ? parseArguments(args, { valued }).values(valued) : [];
  return script === undefined ? undefined : startElsewhere({ kind: "host", host: program }, script);
}

/** A one-off dyno has files of its own, but the application's database. */
function heroku({ args: [verb, ...rest], startElsewhere }: Call): string | undefined {
  if (!isAmong(verb, "run run:detached")) return undefined;
  const { operands } = parseArguments(rest, {
    valued: "-a --app -r --remote -s --size -e --env",
    stopsAtOperand: true,
  });
  return startElsewhere(
    { kind: "image", host: "heroku" },
    operands.length === 1 ? operands.join("") : toScript(operands),
  );
}

function docker(call: Call): string | undefined {
  const skipOptions = (args: readonly string[]): string[] =>
    parseArguments(args, { valued: `${DOCKER_VALUED} -f -c`, stopsAtOperand: true }).operands;
  const words = skipOptions(call.args);
  const [verb, ...rest] = isAmong(words[0], "compose container") ? skipOptions(words.slice(1)) : words;
  if (!isAmong(verb, "exec run")) return undefined;
  const { operands, values } = parseArguments(rest, { valued: EXEC_VALUED, stopsAtOperand: true });
  const [host = UNKNOWN, ...argv] = operands;
  const isService = words[0] === "compose" || call.program.endsWith("compose");
  const kind = verb === "exec" || isService ? "container" : "image";
  const at = call.effects.remotes.length;
  const output = call.startElsewhere({ kind, host, cwd: values("-w --workdir")[0] }, toScript(argv));
  // What is deleted in a mounted folder is deleted here.
  for (const [source = "", target = ""] of values("-v --volume").map((mount) => mount.split(":"))) {
    for (const { path, isRecursive, isMove } of /^[./]/.test(source) && target !== ""
      ? (call.effects.remotes[at]?.effects.deletes ?? [])
      : []) {
      if (isAtOrBelow(path, target)) call.files.delete(source + path.slice(target.length), { isRecursive, isMove });
    }
  }
  return output;
}

function kubectl(call: Call): string | undefined {
  const { operands, afterDashes } = parseArguments(call.args, { valued: KUBECTL_VALUED });
  const [verb, host = UNKNOWN, ...rest] = operands;
  if (!isAmong(verb, "exec rsh")) return undefined;
  return call.startElsewhere({ kind: "container", host }, toScript(afterDashes ?? rest));
}

function toScript(argv: readonly string[]): string {
  return argv.map((word) => (/^[\w./:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}
