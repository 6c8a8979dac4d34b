import { changing } from "./_setting.js";

export default changing("timeout", 90);
