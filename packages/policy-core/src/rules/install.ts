import type { Run } from "../effects/effects.js";
import { parseArguments } from "../programs/arguments.js";
import { isAmong, lookUp, withoutVersion } from "../words.js";
import { firstHarm, type Rule } from "./rule.js";

interface PackageManager {
  /** Subcommands that change what is installed. */
  verbs?: string;
  /** Options that do so, for a manager that has no subcommands. */
  options?: string;
  /** Subcommands that the verb may follow, as in `uv pip install`. */
  groups?: string;
  /** It leaves the project only with one of these options, or after the subcommand `global`. */
  onlyWith?: string;
  /** Options with which nothing is changed, besides `--dry-run` and `--help`. */
  harmless?: string;
  /** Options beside which `harmless` means something else: pacman's `-Ss` searches, but `-Rs` removes. */
  despite?: string;
  /** Variables that stand for an option of `onlyWith`. */
  variables?: string;
  valued?: string;
}

const CHANGES = "install reinstall uninstall remove upgrade";
const APT: PackageManager = {
  verbs: `${CHANGES} purge autoremove autopurge dist-upgrade full-upgrade build-dep`,
  harmless: "-s --simulate --just-print --no-act --print-uris",
  valued: "-o -t -c",
};
const DNF: PackageManager = {
  verbs: `${CHANGES} update erase autoremove downgrade groupinstall localinstall`,
  groups: "group module",
  harmless: "--assumeno",
};
const PACMAN: PackageManager = {
  options: "-S --sync -R --remove -U --upgrade",
  harmless: "-s --search -i -l -p --print -Q",
  despite: "-R",
};
const NPM: PackageManager = {
  verbs: `${CHANGES} i in add a rm r un up update link`,
  onlyWith: "-g --global",
  variables: "npm_config_global NPM_CONFIG_GLOBAL",
  groups: "global",
  valued: "--prefix --registry --location -C --dir -F --filter --cwd --loglevel",
};

const MANAGERS: Record<string, PackageManager> = {
  apt: APT,
  "apt-get": APT,
  aptitude: APT,
  dnf: DNF,
  microdnf: DNF,
  yum: DNF,
  pacman: PACMAN,
  yay: PACMAN,
  paru: PACMAN,
  zypper: { verbs: `${CHANGES} in rm up update dup dist-upgrade` },
  apk: { verbs: "add del upgrade", harmless: "-s --simulate" },
  dpkg: { options: "-i --install -r --remove -P --purge", harmless: "--simulate --no-act" },
  rpm: { options: "-i --install -U --upgrade -e --erase", harmless: "-q --query --test" },
  "nix-env": { options: "-i --install -e --uninstall -u --upgrade", harmless: "-q --query" },
  nix: { verbs: `${CHANGES} add`, groups: "profile" },
  brew: { verbs: `${CHANGES} rm`, groups: "cask bundle", harmless: "-n" },
  port: { verbs: CHANGES },
  pkg: { verbs: `${CHANGES} delete` },
  snap: { verbs: `${CHANGES} refresh` },
  flatpak: { verbs: `${CHANGES} update` },
  choco: { verbs: CHANGES },
  scoop: { verbs: CHANGES },
  winget: { verbs: CHANGES },
  npm: NPM,
  pnpm: NPM,
  yarn: NPM,
  bun: NPM,
  pip: { verbs: CHANGES, onlyWith: "--break-system-packages", variables: "PIP_BREAK_SYSTEM_PACKAGES" },
  uv: { verbs: `${CHANGES} sync`, groups: "pip", onlyWith: "--system --break-system-packages" },
  composer: { verbs: `${CHANGES} require update`, groups: "global", onlyWith: "" },
  dotnet: { verbs: `${CHANGES} update`, groups: "tool", onlyWith: "-g --global" },
};

export const installRules: Rule[] = [
  {
    id: "install/system",
    reaches: ["host"],
    level: "ask",
    summary: "Installing, upgrading or removing system packages, or a language's global packages.",
    title: "Changes installed software",
    actions: ["Add the tool to the project, as in `npm install --save-dev name`, or ask the user to install it."],
    check: ({ runs }) => firstHarm(runs, (run) => changesSystem(run) && "changes software outside the project"),
  },
];

function changesSystem({ program, args, variables }: Run): boolean {
  const manager = lookUp(MANAGERS, withoutVersion(program));
  if (!manager) return false;
  const { operands, has, values } = parseArguments(args, manager);
  const [first, second] = operands;
  if (has("--dry-run --help") || (has(manager.harmless) && !has(manager.despite))) return false;
  if (!isAmong(isAmong(first, manager.groups) ? second : first, manager.verbs) && !has(manager.options)) return false;
  if (manager.onlyWith === undefined || first === "global" || values("--location").includes("global")) return true;
  if (manager.variables?.split(" ").some((name) => /^(1|true)$/.test(variables.get(name)?.[0] ?? ""))) return true;
  return has(manager.onlyWith) && !values(manager.onlyWith).includes("false");
}
