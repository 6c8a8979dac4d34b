export { generateGradientBar, generateProgressBar, type ProgressBarOptions, type ProgressBarStyle } from "./bars.js";
export { colors, progressiveColor, type ColorName } from "./colors.js";
export { formatCost, formatTimeLeft, formatTokens } from "./numbers.js";
export { formatPath, type PathPlaces, type PathStyle } from "./paths.js";
