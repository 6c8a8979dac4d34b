// What an edit leaves in a file. An entry of its own, so that it can be loaded without the shell analysis.
export { inProject, isCodeFile, isInIgnoredFolder, type CodeFiles } from "./edits/code-files.js";
export { textAfter, textOnDisk } from "./edits/result.js";
export { countLines, evaluateFileSize, SIZE_RULE, sizeAfter, sizePrompt, type FileSize } from "./edits/size.js";
export { SIZE_DEFAULTS } from "./edits/size-defaults.js";
