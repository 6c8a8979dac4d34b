// Putting checkrein's hooks into a host's file, and taking exactly those out again. Text in, text out.
import { CheckreinError, type WiringFile } from "@checkrein/contracts";
import { runsLauncher } from "./hooks.js";
import { addToJson, isInJson, removeFromJson, type Displaced } from "./json.js";
import { addToToml, isInToml, removeFromToml } from "./toml.js";
import { addToYaml, isInYaml, removeFromYaml } from "./yaml.js";

/**
 * `text` is undefined where there is no file yet. `indent` is for JSON that has no indentation of its own to follow.
 * Throws, naming the file, if it cannot be understood or is someone else's.
 */
export function addWiring(
  text: string | undefined,
  file: WiringFile,
  indent?: string,
): { text: string; displaced?: Displaced } {
  switch (file.format) {
    case "json-groups":
    case "json-lists":
      return addToJson(text, file, indent);
    case "toml-tables":
      return { text: addToToml(text ?? "", file) };
    case "yaml-lists":
      return { text: addToYaml(text ?? "", file) };
    case "whole":
      if (text === undefined || runsLauncher(text)) return { text: file.content };
      throw new CheckreinError(
        "CHECKREIN_BAD_FILE",
        `${file.path} is not checkrein's, so it is left alone. Give it another name or extension, then run this again.`,
      );
  }
}

/** Returns undefined when the file should go. `displaced` is what `addWiring` gave. */
export function removeWiring(text: string, file: WiringFile, displaced?: Displaced): string | undefined {
  switch (file.format) {
    case "json-groups":
    case "json-lists":
      return removeFromJson(text, file, displaced);
    case "toml-tables":
      return removeFromToml(text, file);
    case "yaml-lists":
      return removeFromYaml(text, file);
    case "whole":
      return runsLauncher(text) ? undefined : text;
  }
}

export function hasWiring(text: string, file: WiringFile): boolean {
  switch (file.format) {
    case "json-groups":
    case "json-lists":
      return isInJson(text, file);
    case "toml-tables":
      return isInToml(text, file);
    case "yaml-lists":
      return isInYaml(text, file);
    case "whole":
      return runsLauncher(text);
  }
}
