"use strict";

// Without this script every case is listed, and only the filters are missing.
function filterEvidence(filters) {
  const STEP = 25;
  const byId = (id) => document.getElementById(id);
  const fold = (text) => text.normalize("NFKC").toLowerCase();
  const selects = [...filters.querySelectorAll("select")];
  const cases = [...byId("cases").children].map((element) => ({
    element,
    text: fold([...element.querySelectorAll(".title, .text, .answer, blockquote")]
      .map((part) => part.textContent).join(" ")),
  }));
  let most = STEP;

  function update() {
    const words = fold(byId("search").value).split(/\s+/);
    const onlyChanged = byId("changed").checked;
    let found = 0;
    for (const { element, text } of cases) {
      const fits = selects.every(({ name, value }) => !value || element.dataset[name] === value)
        && (!onlyChanged || "changed" in element.dataset)
        && words.every((word) => text.includes(word));
      found += fits;
      element.hidden = !fits || found > most;
    }
    byId("more").hidden = found <= most;
    byId("count").textContent = `${found} of ${cases.length} cases match`
      + (found > most ? `; the first ${most} are shown.` : ".");
  }

  filters.addEventListener("input", () => { most = STEP; update(); });
  byId("more").addEventListener("click", () => { most += 4 * STEP; update(); });
  filters.hidden = false;
  update();
}

const filters = document.getElementById("filters");
if (filters) filterEvidence(filters);

addEventListener("beforeprint", () => {
  for (const folded of document.querySelectorAll("details.tables")) folded.open = true;
});
