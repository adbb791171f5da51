// A link to a folded example opens it.
const unfold = () => document.querySelector("details:target")?.setAttribute("open", "");
addEventListener("hashchange", unfold);
addEventListener("load", unfold);

// The theme's button is a pair of radio buttons, which after a click would keep the arrow keys.
for (const label of document.querySelectorAll("[data-md-component=palette] label")) {
  label.addEventListener("click", (event) => {
    event.preventDefault();
    label.control.click();
  });
}
