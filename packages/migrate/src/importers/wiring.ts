// Two gates would compete, so the old one is switched off. Settings in the home serve other projects, and are only read.
import path from "node:path";
import { layoutsOf } from "../layouts.js";
import { CALLS_FUSENGINE, SETTINGS_FILES, oldWiringIn, switchesIn, type Switch } from "../settings/old-wiring.js";
import { omit, type Importer, type Move } from "../step.js";

/** Hooks that are whole scripts, besides those in a host's own `hooks` folder. */
const SCRIPT_FOLDERS = [".clinerules/hooks"];

export const oldSwitches: Importer = (old) => {
  const wired = oldWiringIn(old).filter(({ turnOff }) => turnOff);
  const removable = (file: string, text = ""): Switch[] => switchesIn(file, text).filter(({ turnOff }) => turnOff);
  return [...new Set(wired.map(({ file }) => file))].map((file): Move => {
    const names = new Set(wired.filter((one) => one.file === file).map(({ what }) => what));
    return {
      kind: "move",
      from: file,
      to: file,
      what: `switch off ${[...names].join(", ")}`,
      keepsSource: true,
      isWiring: true,
      carry(draft) {
        const withoutAny = (text: string): string => {
          const [first] = removable(file, text);
          return first?.turnOff ? withoutAny(first.turnOff()) : text;
        };
        draft.write(file, withoutAny(draft.read(file) ?? ""));
      },
      lacking: (draft) => removable(file, draft.read(file)).map(({ what }) => `the switching off of ${what}`),
    };
  });
};

export const otherWiring: Importer = (old) => {
  if (layoutsOf(old).length === 0) return [];
  const inFolder = (folder: string): string[] => SETTINGS_FILES.map((name) => old.nameOf(path.join(folder, name)));
  const inHome = old.hosts.flatMap(({ userFolder }) => (userFolder ? inFolder(userFolder) : []));
  const inProject = old.hosts.flatMap(({ folder }) => inFolder(folder));
  const scripts = [...SCRIPT_FOLDERS, ...old.hosts.map(({ folder }) => `${folder}/hooks`)].flatMap((name) =>
    old.list(name),
  );
  const holding = (pattern: RegExp, files: string[]): string[] =>
    files.filter((name) => pattern.test(old.peek(name) ?? ""));
  const callsOldTool = new RegExp(`${CALLS_FUSENGINE.source}|"fluxpoint(?:-loop|-graph)?@[^"]+"(?!\\s*:\\s*false)`);
  return [
    ...oldWiringIn(old).flatMap(({ file, what, turnOff }) =>
      turnOff
        ? []
        : omit(file, `Another command shares a line with ${what}, so it stays on. Take fusengine out of it.`),
    ),
    ...holding(callsOldTool, inHome).map((name) =>
      omit(name, "It names the old tool, and serves all your projects. Take that out once they have all moved."),
    ),
    ...holding(CALLS_FUSENGINE, [...scripts, ...inProject.filter((name) => name.endsWith(".toml"))]).map((name) =>
      omit(name, "It calls fusengine. Take that out, so that two sets of guards do not compete."),
    ),
    ...holding(/@fusengine-plugins"\s*:\s*true/, [...inProject, ...inHome]).map((name) =>
      omit(
        name,
        "fusengine's plugins stay on, as the apex preset asks for their agents and skills. Their hooks still run too.",
      ),
    ),
  ];
};
