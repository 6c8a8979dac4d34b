// The attack classes that a Cardano project starts from: on chain in Aiken, and off chain in TypeScript.
import type { Taxonomy } from "./manifest.js";

type Row = [name: string, applies: string, property: string, fuzz: string];

const ON_CHAIN: Row[] = [
  [
    "double_satisfaction",
    "spend",
    "One output never settles two inputs of this script.",
    "Transactions that spend several of the script's inputs and pay for only one.",
  ],
  [
    "datum_hijack",
    "spend",
    "The continuing output stays at this script, with the expected inline datum.",
    "Continuing outputs at other addresses, and with other, hashed or missing datums.",
  ],
  [
    "token_name_confusion",
    "mint",
    "The policy mints no name and no quantity but the expected ones.",
    "Mints with extra names, names that share a prefix, and other quantities.",
  ],
  [
    "unbounded_value",
    "all",
    "An oversized value, datum or list is refused before it is walked.",
    "Values with many assets, and datums and lists of growing length.",
  ],
  [
    "staking_credential",
    "spend",
    "Every comparison of addresses includes the stake part.",
    "Addresses with the right payment credential and any stake credential, or none.",
  ],
  [
    "foreign_utxo",
    "spend",
    "A datum is trusted only if it sits at this script.",
    "Inputs and reference inputs at other scripts that carry a well-formed datum.",
  ],
  [
    "unbounded_validity",
    "spend",
    "A rule about time refuses a validity range that is open at the end it relies on.",
    "Ranges that are open at either end, or very wide.",
  ],
  [
    "arbitrary_mint",
    "spend",
    "An expected mint or burn matches in policy, name and amount, and nothing else is minted.",
    "Mint values that differ in one of the three, or that hold one more asset.",
  ],
];

const OFF_CHAIN: Row[] = [
  [
    "unvalidated_change_address",
    "build",
    "Change goes only to a whole address that the wallet owns.",
    "Change addresses of other wallets and networks, and ones that share only the payment part.",
  ],
  [
    "datum_round_trip",
    "all",
    "Encoding a datum and decoding it again keeps the datum and its hash.",
    "Datums with large integers, long byte strings, empty lists and unordered maps.",
  ],
  [
    "stale_protocol_params",
    "build",
    "Fees and budgets come from the current epoch's parameters.",
    "Parameters that change between two builds.",
  ],
  [
    "replayable_signed_tx",
    "submit",
    "A signed body is bound to something that cannot recur, and is never sent twice.",
    "Retries, timeouts and restarts around a submission.",
  ],
  [
    "unbounded_utxo_selection",
    "build",
    "Coin selection in a wallet full of dust stays within the limits, or fails and says why.",
    "Wallets with thousands of tiny outputs and unrelated tokens.",
  ],
  [
    "missing_script_data_hash",
    "build",
    "The body's script data hash matches the redeemers, datums and cost models that go with it.",
    "Transactions whose redeemers, datums or cost models change after balancing.",
  ],
  [
    "unbounded_collateral",
    "build",
    "Collateral has a cap, and what exceeds it is returned.",
    "Wallets whose only collateral is one large output, or holds tokens.",
  ],
];

export function catalogue(): Taxonomy[] {
  return Object.entries({ aiken: ON_CHAIN, typescript: OFF_CHAIN }).map(([language, rows]) => ({
    language,
    classes: rows.map(([name, applies, property, fuzz]) => ({ id: `attack_${name}`, applies, property, fuzz })),
    waived: {},
  }));
}
