import { tryEveryFault } from "./faults.js";
import { RECORDS } from "./operations/records.js";

tryEveryFault(RECORDS);
