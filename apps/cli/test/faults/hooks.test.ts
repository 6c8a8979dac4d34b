import { tryEveryFault } from "./faults.js";
import { HOOKS } from "./operations/hooks.js";

tryEveryFault(HOOKS);
