// Steps through worked examples. The page holds each step's picture and text.

/** @typedef {{ element: Element, by: (steps: number) => void }} Example */

/** @param {Element} element @returns {Example} */
function startExample(element) {
  const pictures = [...element.querySelectorAll("img")];
  const texts = [...element.querySelectorAll(".steps-text > li")];
  const [back, next] = element.querySelectorAll("button");
  const counter = /** @type {HTMLOutputElement} */ (element.querySelector("output"));
  const last = pictures.length - 1;
  let step = 0;

  /** @param {number} wanted */
  function show(wanted) {
    step = Math.min(Math.max(wanted, 0), last);
    for (const [index, picture] of pictures.entries()) picture.hidden = index !== step;
    for (const [index, text] of texts.entries()) text.ariaCurrent = index === step ? "step" : null;
    counter.value = `${step + 1} / ${pictures.length}`;
    back.ariaDisabled = String(step === 0);
    next.ariaDisabled = String(step === last);
  }

  back.addEventListener("click", () => show(step - 1));
  next.addEventListener("click", () => show(step + 1));
  for (const [index, text] of texts.entries()) text.addEventListener("click", () => show(index));
  // Once the first picture has been wanted, fetch the others, so that no step starts blank.
  const fetchAll = () => {
    for (const picture of pictures) picture.loading = "eager";
  };
  if (pictures[0].complete) fetchAll();
  pictures[0].addEventListener("load", fetchAll);
  show(0);
  return { element, by: (steps) => show(step + steps) };
}

/** How many pixels of its height are in the window. @param {Example} example */
function inView({ element }) {
  if (element.closest("details:not([open])")) return 0;
  const { top, bottom } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

const examples = [...document.querySelectorAll(".steps")].map(startExample);

// The arrow keys go to the example that is in use, or else to the one that is most in view.
addEventListener("keydown", (event) => {
  const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const focus = document.activeElement;
  if (!steps || event.altKey || event.metaKey || event.ctrlKey || event.shiftKey) return;
  if (focus?.matches("input:not([type=radio]), select, textarea")) return;
  const shown = examples
    .filter((example) => inView(example) > 0)
    .sort((a, b) => inView(b) - inView(a));
  const chosen =
    shown.find((example) => example.element.closest("details")?.contains(focus)) ?? shown.at(0);
  if (chosen) event.preventDefault();
  chosen?.by(steps);
});
