import { changing } from "./_setting.js";

export default changing("retries", 5);
