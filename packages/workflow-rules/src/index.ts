export { APEX } from "./apex/preset.js";
export { judgeTaste, workflowFeatures, type Services, type TasteCall } from "./feature.js";
export { APEX_LEVELS } from "./levels.js";
export { extractText } from "./reply-text.js";
export { settingsOf } from "./settings.js";
