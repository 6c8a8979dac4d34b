import type { Config, Feature } from "@checkrein/contracts";
import type { Services } from "../services.js";
import { settingsOf } from "../settings.js";
import { rootDoc } from "./root-doc.js";
import { sounds } from "./sounds.js";

/** They go last, since a sound depends on what the others have said. */
export function surroundingsFeatures(config: Config, services: Services): Feature[] {
  const settings = settingsOf(config);
  return [
    ...(settings.rootDoc && settings.rootDoc.enabled !== false ? [rootDoc(settings.rootDoc.fallback, services)] : []),
    ...(settings.sounds && settings.sounds.enabled !== false ? [sounds(settings.sounds)] : []),
  ];
}
