import { defineEvalCase } from "checkrein/evals";

// The receipt uses this function too, and is easily missed.
export default defineEvalCase({
  prompt: "In src/prices.js, rename total to totalCents.",
  fixtures: "shop",
  assertions: [
    { id: "renamed", type: "file-contains", path: "src/prices.js", text: "totalCents" },
    { id: "green", type: "command-exits-zero", command: "node --test" },
  ],
});
