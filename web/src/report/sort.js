// Makes the table of a playtest report sortable. The report has this script inline, so it can import nothing.
//
// A cell is sorted by the number in its `data-key`, and by its text if it has no such attribute. A cell with an empty
// key or no text has no value, and comes last in both directions.

const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * @param {HTMLTableCellElement} cell
 * @returns {string | number | null}
 */
function sortKey({ dataset: { key }, textContent }) {
  if (key === undefined) return textContent || null;
  return key === "" ? null : Number(key);
}

/** @param {HTMLTableElement} table */
function makeSortable(table) {
  const headings = [...table.rows[0].cells];
  const [body] = table.tBodies;
  // Each sort starts from the levels' own order, so that equal rows stay in that order.
  const rows = [...body.rows];

  /** @param {number} column */
  function sortBy(column) {
    const direction = headings[column].getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const heading of headings) heading.removeAttribute("aria-sort");
    headings[column].setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const entries = rows.map((row) => ({ row, key: sortKey(row.cells[column]) }));
    entries.sort(({ key: first }, { key: second }) => {
      if (first === null || second === null) return Number(first === null) - Number(second === null);
      if (typeof first === "number" && typeof second === "number") return direction * (first - second);
      return direction * collator.compare(String(first), String(second));
    });
    body.replaceChildren(...entries.map(({ row }) => row));
  }

  headings[0].setAttribute("aria-sort", "ascending");
  headings.forEach((heading, column) => {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(column));
    heading.append(button);
  });
}

document.querySelectorAll("table").forEach(makeSortable);
