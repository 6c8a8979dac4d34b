import { changing } from "./_setting.js";

export default changing("cacheHours", 12);
