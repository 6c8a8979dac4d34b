// Programs that run another program.
import { UNKNOWN } from "../marks.js";
import { isAmong, lookUp } from "../words.js";
import { isAssignment, parseArguments, splitAssignment } from "./arguments.js";
import type { Call, Model } from "./call.js";

interface Wrapper {
  /** Options that take a value, besides `chdir` and `script`. */
  valued?: string;
  /** The subcommands that run a program. Without them, the wrapper always does. */
  verbs?: string;
  /** How many operands of its own come before the program. */
  skip?: number;
  /** Options that name the folder to run in. */
  chdir?: string;
  /** Options whose value is a shell script. */
  script?: string;
  /** Options with which it runs nothing. */
  inert?: string;
  /** The operands are joined and given to a shell: always, or with one of these options. */
  viaShell?: true | string;
  /** With no program, it starts a shell that reads its input. */
  opensShell?: boolean;
  /** The program is a package, which may carry a version. */
  runsPackage?: boolean;
}

const NPX: Wrapper = {
  valued: "-p --package -w --workspace --prefix --registry --cache --loglevel",
  script: "-c --call",
  runsPackage: true,
};
const PYTHON_RUNNER: Wrapper = { verbs: "run", valued: "-p --python --with --group --extra --env-file -n --name" };
const SWITCH_USER: Wrapper = { valued: "-u --user -g --group -s --shell", script: "-c --command", opensShell: true };

const WRAPPERS: Record<string, Wrapper> = {
  sudo: {
    valued: "-u --user -g --group -h --host -p --prompt -C -R -T -U -r --role -t --type",
    chdir: "-D --chdir",
    inert: "-l --list -e --edit",
    opensShell: true,
  },
  doas: { valued: "-u -C", opensShell: true },
  pkexec: { valued: "--user", opensShell: true },
  run0: { valued: "-u --user", chdir: "-D --chdir", opensShell: true },
  su: { ...SWITCH_USER, skip: 1 },
  runuser: SWITCH_USER,
  chroot: { skip: 1, opensShell: true },
  env: { valued: "-u --unset -P", chdir: "-C --chdir", script: "-S --split-string" },
  exec: { valued: "-a" },
  time: { valued: "-f --format -o --output" },
  timeout: { valued: "-s --signal -k --kill-after", skip: 1 },
  nice: { valued: "-n --adjustment" },
  ionice: { valued: "-c --class -n --classdata" },
  stdbuf: { valued: "-i --input -o --output -e --error" },
  caffeinate: { valued: "-t -w" },
  strace: { valued: "-e -o -p -s -u" },
  "xvfb-run": { valued: "-n -s --server-args" },
  flock: { valued: "-w --timeout -E", script: "-c --command", skip: 1 },
  script: { script: "-c --command", skip: 1 },
  taskset: { skip: 1 },
  chrt: { skip: 1 },
  watch: { valued: "-n --interval", viaShell: true },
  sshpass: { valued: "-p -f -d" },
  "aws-vault": { verbs: "exec", skip: 1 },
  doppler: { verbs: "run", valued: "-p --project -c --config" },
  op: { verbs: "run", valued: "--env-file" },
  uvx: { valued: "--from --with -p --python" },
  nohup: {},
  setsid: {},
  unbuffer: {},
  noglob: {},
  fakeroot: {},
  busybox: {},
  corepack: { runsPackage: true },
  shx: {},
  "cross-env": {},
  dotenv: { valued: "-e -v -c" },
  npx: NPX,
  pnpx: NPX,
  bunx: NPX,
  npm: { ...NPX, verbs: "exec x" },
  pnpm: {
    verbs: "exec dlx",
    valued: "-F --filter --package --reporter --loglevel",
    chdir: "-C --dir",
    viaShell: "-c --shell-mode",
    runsPackage: true,
  },
  yarn: { verbs: "exec dlx", valued: "-p --package", chdir: "--cwd", runsPackage: true },
  bun: { verbs: "x", valued: "-p --package", chdir: "--cwd", runsPackage: true },
  uv: { ...PYTHON_RUNNER, chdir: "--directory" },
  poetry: PYTHON_RUNNER,
  pipenv: PYTHON_RUNNER,
  pdm: PYTHON_RUNNER,
  conda: PYTHON_RUNNER,
  hatch: PYTHON_RUNNER,
  pixi: PYTHON_RUNNER,
  rye: PYTHON_RUNNER,
  bundle: { verbs: "exec" },
  rbenv: { verbs: "exec" },
  pyenv: { verbs: "exec" },
  asdf: { verbs: "exec" },
  fnm: { verbs: "exec", valued: "--using" },
  volta: { verbs: "run", valued: "--node --npm --yarn" },
  dotenvx: { verbs: "run", valued: "-f --env-file -e --env" },
  infisical: { verbs: "run", valued: "--env --path" },
  railway: { verbs: "run", valued: "-s --service -e --environment" },
  screen: { valued: "-S -c -t", inert: "-X -r -l" },
  tmux: {
    verbs: "new new-session new-window neww split-window splitw",
    valued: "-s -n -t -x -y -e -L -S",
    chdir: "-c",
    viaShell: true,
  },
  direnv: { verbs: "exec", skip: 1 },
  "nix-shell": { script: "--run --command", skip: Infinity },
};

/** `pnpm name` may be a subcommand or a script too, so only these names are taken for programs. */
const PACKAGE_PROGRAMS =
  "checkrein rimraf del-cli shx cross-env dotenv husky lefthook prisma drizzle-kit knex sequelize sequelize-cli " +
  "typeorm mikro-orm supabase wrangler vercel netlify firebase cdk serverless sls sst";

/** Those whose command line no row of the table can describe. */
export const OTHER_WRAPPERS: Record<string, Model> = {
  xargs,
  parallel,
  concurrently,
  "run-s": runAll,
  "run-p": runAll,
  "npm-run-all": runAll,
  at: ({ start }) => start(["sh"]),
  mise: (call) => startAfter("--", call),
  nix: (call) => startAfter("-c --command", call),
};

export function runWrapper(call: Call): string | undefined {
  const wrapper = lookUp(WRAPPERS, call.program);
  if (!wrapper) return undefined;
  const grammar = { valued: [wrapper.valued, wrapper.chdir, wrapper.script].join(" "), stopsAtOperand: true };
  const own = parseArguments(call.args.slice(call.args[0] === "-" ? 1 : 0), grammar);
  const skipped = countOwnOperands(wrapper, own.operands);
  if (skipped === undefined || own.has(wrapper.inert)) return undefined;
  // Options may also follow the verb or the wrapper's own operands.
  const later = parseArguments(own.operands.slice(skipped), grammar);
  const values = (options: string | undefined): string[] => [...own.values(options), ...later.values(options)];

  const { variables, argv } = takeAssignments(later.operands);
  const launch = { cwd: values(wrapper.chdir).at(-1), variables };
  const scripts = values(wrapper.script);
  const viaShell = wrapper.viaShell === true || own.has(wrapper.viaShell) || later.has(wrapper.viaShell);
  if (scripts.length > 0 || viaShell) return call.startShell([...scripts, ...argv].join(" "), launch);
  const [program, ...args] = argv;
  if (program === undefined) return wrapper.opensShell ? call.start(["sh"], launch) : undefined;
  if (!wrapper.runsPackage) return call.start(argv, launch);
  return call.start([program.replace(/(?<=.)@[^/@]*$/, ""), ...args.slice(args[0] === "--" ? 1 : 0)], launch);
}

/** Undefined if the operands ask for something other than running a program. */
function countOwnOperands({ verbs, skip = 0, runsPackage }: Wrapper, [first, second]: string[]): number | undefined {
  if (verbs === undefined) return skip;
  if (isAmong(first, verbs)) return skip + 1;
  if (runsPackage && isAmong(first, PACKAGE_PROGRAMS)) return 0;
  return runsPackage && first === "run" && isAmong(second, PACKAGE_PROGRAMS) ? 1 : undefined;
}

function takeAssignments(words: string[]): { variables: [string, string][]; argv: string[] } {
  const found = words.findIndex((word) => !isAssignment(word));
  const end = found < 0 ? words.length : found;
  return { variables: words.slice(0, end).map(splitAssignment), argv: words.slice(end) };
}

function xargs({ args, stdin, files, start }: Call): string {
  const { operands, has, values } = parseArguments(args, {
    valued: "-a --arg-file -d --delimiter -E -I -J -L -n --max-args -P --max-procs -s --max-chars",
    attached: "-i -l -e",
    stopsAtOperand: true,
  });
  const command = operands.length > 0 ? operands : ["echo"];
  const input = values("-a --arg-file").map((file) => files.read(file))[0] ?? stdin;
  const placeholder = values("-I -J -i --replace")[0] ?? (has("-i --replace") ? "{}" : undefined);
  const keepsSpaces = placeholder !== undefined || has("-0 --null -d --delimiter");
  const items = itemsOf(input, keepsSpaces ? /[\n\0]/ : /\s/).map((item) => item.replace(/^(["'])(.*)\1$/, "$2"));
  const batches = values("-n --max-args -L")[0] === "1" || placeholder ? items.map((item) => [item]) : [items];
  const argvFor = (batch: string[]): string[] =>
    placeholder ? command.map((word) => word.split(placeholder).join(batch[0])) : [...command, ...batch];
  return batches.map((batch) => start(argvFor(batch), { stdin: "" })).join("");
}

function parallel({ args, stdin, startShell }: Call): string {
  const { operands } = parseArguments(args, { valued: "-j --jobs -n -N -P", stopsAtOperand: true });
  const at = operands.indexOf(":::");
  const command = (at < 0 ? operands : operands.slice(0, at)).join(" ");
  return (at < 0 ? itemsOf(stdin, /[\n\0]/) : operands.slice(at + 1))
    .map((item) => startShell(command.includes("{}") ? command.split("{}").join(item) : `${command} ${item}`))
    .join("");
}

function concurrently({ args, startShell }: Call): string {
  const { operands } = parseArguments(args, { valued: "-n --names -c --prefix-colors -p --prefix -s --success -m" });
  return operands.map((script) => startShell(script.replace(/^(npm|pnpm|yarn|bun):(\S+)/, "$1 run '$2'"))).join("");
}

function runAll({ args, start }: Call): string {
  return parseArguments(args)
    .operands.map((name) => start(["npm", "run", name]))
    .join("");
}

function startAfter(markers: string, { args, start }: Call): string | undefined {
  const at = args.findIndex((arg) => isAmong(arg, markers));
  return at < 0 ? undefined : start(args.slice(at + 1));
}

function itemsOf(input: string, separator: RegExp): string[] {
  const items = input.split(separator).filter((item) => item !== "");
  return items.length > 0 ? items : [UNKNOWN];
}
