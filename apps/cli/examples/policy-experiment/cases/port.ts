import { changing } from "./_setting.js";

export default changing("port", 8081);
