import { tryEveryFault } from "./faults.js";
import { SETUP } from "./operations/setup.js";

tryEveryFault(SETUP);
