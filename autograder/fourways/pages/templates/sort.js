"use strict";
const table = document.getElementById("students");
const headings = [...table.tHead.rows[0].cells];
const words = new Intl.Collator(undefined, { numeric: true });

headings.forEach((heading, column) => heading.addEventListener("click", () => {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  const compare = heading.classList.contains("figure")
    ? (a, b) => Number(a || -1) - Number(b || -1) // no mark sorts below zero
    : words.compare;
  const body = table.tBodies[0];
  const rows = [...body.rows].map((row) => [row.cells[column].textContent.trim(), row]);
  rows.sort(([a], [b]) => direction * compare(a, b));
  body.replaceChildren();
  for (const [, row] of rows) body.append(row);
  for (const other of headings) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
}));
