import { tryEveryFault } from "./faults.js";
import { LONG_WORK } from "./operations/long-work.js";

tryEveryFault(LONG_WORK);
