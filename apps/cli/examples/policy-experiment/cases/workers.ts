import { changing } from "./_setting.js";

export default changing("workers", 8);
