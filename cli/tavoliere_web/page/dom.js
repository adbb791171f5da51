// Building elements, and bringing the page up to date without losing focus, scrolling or a tap.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Value */

const HANDLERS = [
  "onclick",
  "oninput",
  "onchange",
  "onsubmit",
  "ontoggle",
  "onfocus",
  "onpointerenter",
  "onpointerleave",
];

/**
 * An element, such as `h("p.note", {}, text)`. Strings become text, never markup.
 * @param {string} selector
 * @param {Record<string, Value>} attributes
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElement}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      // A handler that happened to return false would cancel its event.
      Reflect.set(element, name, (/** @type {Event} */ event) => void value(event));
    } else if (name.startsWith("aria-") && typeof value === "boolean") {
      element.setAttribute(name, String(value));
    } else if (value || value === 0 || value === "") {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...nodes(children.flat()));
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, Value>} attributes
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * @param {[value: string, label: string][]} choices
 * @param {string} value
 * @param {(value: string) => unknown} change
 * @param {Record<string, Value>} attributes
 */
export function select(choices, value, change, attributes = {}) {
  return h(
    "select",
    { onchange: (event) => change(event.target.value), ...attributes },
    choices.map(([choice, label]) =>
      h("option", { value: choice, selected: choice === value }, label),
    ),
  );
}

/**
 * @param {Child | Child[]} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function tick(label, checked, change) {
  const onchange = (/** @type {any} */ event) => change(event.target.checked);
  return h(
    "label.tick",
    {},
    h("input", { type: "checkbox", checked, onchange }),
    h("span", {}, label),
  );
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}

/**
 * Give an element these children, keeping those of its own that can be changed to match.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function update(parent, children) {
  const spare = [...parent.childNodes];
  const kept = nodes(children).map((fresh) => {
    const index = spare.findIndex((old) => identity(old) === identity(fresh));
    if (index < 0) return fresh;
    const [old] = spare.splice(index, 1);
    return morph(old, fresh);
  });
  for (const old of [...parent.childNodes]) if (!kept.includes(old)) old.remove();
  kept.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place]);
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? [...node.classList].at(-1)}`;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  // A picture is one thing: it is kept, with whatever is moving in it, or else replaced.
  if (old === fresh || old instanceof SVGElement) return fresh;
  // Once it is on the page, it is the reader who folds and unfolds it.
  if (old instanceof HTMLDetailsElement) fresh.toggleAttribute("open", old.open);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  const value = Reflect.get(fresh, "value");
  const checked = Reflect.get(fresh, "checked");
  update(old, [...fresh.childNodes]);
  if (old instanceof HTMLInputElement) old.checked = checked;
  const isTyping = old === document.activeElement && old.matches("input:not([type=range])");
  if (old.matches("input, select") && !isTyping) Reflect.set(old, "value", value);
  return old;
}
