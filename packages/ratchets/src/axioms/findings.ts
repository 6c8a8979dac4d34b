// The words for an audit's results.
import { listSome, type Finding, tailOf } from "@checkrein/contracts";
import { acceptCommand } from "../core/loosened.js";
import { parseId } from "../spec/obligations.js";
import type { Audited } from "./audit.js";
import { beyond } from "./baseline.js";

export function aboutAudit({ headline, reader, theorem, outcome }: Audited): Finding[] {
  const id = theorem?.id ?? headline.id;
  const about = { id: `axioms:${id}`, file: parseId(id)?.file ?? "", line: theorem?.line };
  switch (outcome.kind) {
    case "missing": {
      const message = `The headline ${id} no longer exists, so nothing shows what it assumes.`;
      return [{ ...aboutDropped(id), message, fix: "Restore the theorem." }];
    }
    case "no-audit": {
      const message = `${reader.title} has no axiom audit, so what ${id} assumes is not known.`;
      return [{ ...about, category: "axioms.not_covered", status: "unchecked", gap: "NOT COVERED", message }];
    }
    case "not-run": {
      const message = `${id} was not audited, since ${outcome.why}.`;
      return [{ ...about, category: "axioms.not_run", status: "unchecked", gap: "NOT RUN", message }];
    }
    case "unreadable": {
      const message = `${reader.title} did not say what ${id} assumes.`;
      const [detail, fix] = [tailOf(outcome.output), "Make the project build, so that the theorem can be audited."];
      return [{ ...about, category: "axioms.unreadable", status: "red", message, detail, fix }];
    }
    case "audited": {
      const gone = beyond(headline.axioms, outcome.axioms);
      const message = `${id} no longer assumes ${listSome(gone)}. \`checkrein ratchet tighten\` locks that in.`;
      const gains: Finding[] = gone.length > 0 ? [{ ...about, category: "axioms.fewer", status: "note", message }] : [];
      const added = aboutAdded(id, beyond(outcome.axioms, headline.axioms));
      return [...added.map((finding) => ({ ...finding, line: about.line })), ...gains];
    }
  }
}

export function aboutAdded(headline: string, axioms: readonly string[]): Finding[] {
  return [...new Set(axioms)].map((axiom) => ({
    id: `axioms:${headline}:${axiom}`,
    category: "axioms.new",
    status: "red",
    file: parseId(headline)?.file ?? "",
    message: `NEW AXIOM: ${headline} now rests on ${axiom.replace(/\.$/, "")}.`,
    fix: "Prove it without that assumption, which may be in a lemma that it uses.",
    accept: acceptCommand("axioms"),
  }));
}

export function aboutDropped(headline: string): Finding {
  return {
    id: `axioms:${headline}`,
    category: "axioms.headline_removed",
    status: "red",
    file: parseId(headline)?.file ?? "",
    message: `${headline} is no longer audited.`,
    accept: acceptCommand("axioms"),
  };
}
