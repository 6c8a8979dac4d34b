import { changing } from "./_setting.js";

export default changing("pageSize", 50);
