/**
 * Opens sheets, moves through their buttons by keyboard and filters rows. It is text, so that no bundler rewrites it,
 * and it only ever copies nodes: it never parses a string as markup.
 */
export const SCRIPT = `
const dialog = document.querySelector("dialog");
const article = dialog.querySelector("article");
const buttonsIn = (root) => [...root.querySelectorAll("tr:not([hidden]) [data-sheet]")];
let current;

// All the buttons are one tab stop, and the arrow keys move between them.
function select(button) {
  if (current) current.tabIndex = -1;
  current = button;
  if (current) current.tabIndex = 0;
}

function beside(step) {
  const buttons = buttonsIn(document);
  return buttons[buttons.indexOf(current) + step];
}

function inNextRow(step) {
  const row = current.closest("tr");
  const rows = [...row.parentNode.children].filter((other) => !other.hidden && other.querySelector("[data-sheet]"));
  const buttons = [...(rows[rows.indexOf(row) + step]?.querySelectorAll("[data-sheet]") ?? [])];
  return buttons[[...row.querySelectorAll("[data-sheet]")].indexOf(current)] ?? buttons.at(-1);
}

function show(button) {
  if (!button) return;
  select(button);
  article.replaceChildren(document.getElementById(button.dataset.sheet).content.cloneNode(true));
  if (!dialog.open) dialog.showModal();
  article.scrollTop = 0;
  if (!dialog.contains(document.activeElement)) article.focus();
}

const MOVES = {
  ArrowLeft: () => beside(-1),
  ArrowRight: () => beside(1),
  ArrowUp: () => inNextRow(-1),
  ArrowDown: () => inNextRow(1),
  Home: () => buttonsIn(document).at(0),
  End: () => buttonsIn(document).at(-1),
};

document.addEventListener("keydown", (event) => {
  const move = MOVES[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (dialog.open) {
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") show(move());
  } else if (event.target.matches("[data-sheet]")) {
    event.preventDefault();
    select(event.target);
    select(move() ?? current);
    current.focus();
  }
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-sheet]")) show(target);
  else if (target.matches("[data-step]")) show(beside(Number(target.dataset.step)));
  else if (target.matches("dialog, [data-close]")) dialog.close();
});

dialog.addEventListener("close", () => current.focus());

document.querySelector("[data-filter]")?.addEventListener("input", ({ target }) => {
  const wanted = target.value.trim().toLowerCase();
  for (const row of document.querySelectorAll("[data-words]")) {
    row.hidden = !row.dataset.words.toLowerCase().includes(wanted);
  }
  document.querySelector("[data-no-match]").hidden = document.querySelector("[data-words]:not([hidden])") !== null;
  select(buttonsIn(document)[0]);
});

select(buttonsIn(document)[0]);
`;
