// Findings that more than one package makes.
import type { Finding } from "./inspector.js";
import { SABOTAGE_FOLDER } from "./layout.js";

/** For a manifest or a baseline that cannot be read. `id` is `<kind>:<name>`. */
export function unreadable(id: string, error: Error): Finding {
  const [message = "", ...more] = error.message.split("\n");
  return {
    id,
    category: `${id.replace(/:.*/, "")}.error`,
    status: "red",
    file: "",
    message,
    ...(more.length > 0 && { detail: more.join("\n") }),
    fix: "Correct that. What cannot be read cannot be checked.",
    isFinal: true,
  };
}

/** For a sabotage run's journal. `command` is one that restores the file. */
export function sabotageRemains(file: string | undefined, command: string): Finding {
  const place = file ?? SABOTAGE_FOLDER;
  return {
    id: `sabotage:${place}`,
    category: "sabotage.remains",
    status: "red",
    file: place,
    message: "A sabotage run is under way or was killed, so this may still be broken on purpose.",
    fix: `Run ${command}, which restores it.`,
    isFinal: true,
  };
}
