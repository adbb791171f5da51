// The other language opens at the same rule.
for (const link of document.querySelectorAll("a.language")) {
  link.addEventListener("click", () => (link.hash = location.hash));
}

// A link to a folded example opens it.
const unfold = () => document.querySelector("details:target")?.setAttribute("open", "");
addEventListener("hashchange", unfold);
addEventListener("load", unfold);

// A gallery's filters: an exhibit shows if it has every chosen value and the typed text.
for (const form of document.querySelectorAll("form.filters")) {
  const exhibits = [...form.parentElement.querySelectorAll(".exhibit")];
  const status = form.querySelector("output");
  const filter = () => {
    const chosen = [...form.querySelectorAll("select")].map((it) => it.value).filter(Boolean);
    const typed = form.querySelector("input").value.trim().toLowerCase();
    for (const exhibit of exhibits) {
      const facets = exhibit.dataset.facets.split(" ");
      const texts = [...exhibit.querySelectorAll("h3, p:not(.related)")];
      exhibit.hidden =
        !chosen.every((value) => facets.includes(value)) ||
        !texts.some((text) => text.textContent.toLowerCase().includes(typed));
    }
    status.value = status.dataset.text.replace("%", exhibits.filter((it) => !it.hidden).length);
  };
  const showAll = () => {
    form.reset();
    filter();
  };
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.querySelector("button").addEventListener("click", (event) => {
    event.preventDefault();
    showAll();
  });
  // A link may lead to an exhibit that the filters hide.
  form.parentElement.addEventListener("click", (event) => {
    const hash = event.target.closest("a")?.hash;
    if (hash && document.getElementById(decodeURIComponent(hash.slice(1))).closest("[hidden]")) {
      showAll();
    }
  });
  addEventListener("pageshow", filter);
  filter();
}
