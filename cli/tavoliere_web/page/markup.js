// A game's SVG and its rules' HTML, made safe to put in the page.

const SHAPES = `svg g path rect circle ellipse line polyline polygon text tspan title desc defs use
  marker clipPath mask pattern symbol linearGradient radialGradient stop`.split(/\s+/);
const PROSE = `p a em strong code pre ul ol li blockquote table thead tbody tr th td br h4`.split(
  " ",
);

/** @param {string} svg */
export function imageAddress(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * A picture whose spots can be tapped, or `null` if it has none and an `img` will do.
 * @param {string} svg
 */
export function inlinePicture(svg) {
  if (!svg.includes("data-spot=")) return null;
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  if (!(root instanceof SVGSVGElement)) return null;
  clean(root, SHAPES);
  if (!root.hasAttribute("viewBox")) {
    root.setAttribute("viewBox", `0 0 ${root.width.baseVal.value} ${root.height.baseVal.value}`);
  }
  root.removeAttribute("width");
  root.removeAttribute("height");
  return document.importNode(root, true);
}

/** @param {string} html */
export function prose(html) {
  const body = new DOMParser().parseFromString(html, "text/html").body;
  clean(body, PROSE);
  return [...body.childNodes];
}

/**
 * @param {Element} element
 * @param {string[]} allowed
 */
function clean(element, allowed) {
  for (const { name, value } of [...element.attributes]) {
    const leadsAway = /href$|^src$/i.test(name) && !value.startsWith("#");
    if (leadsAway || /^on/i.test(name)) element.removeAttribute(name);
  }
  for (const child of [...element.children]) {
    if (allowed.includes(child.localName)) clean(child, allowed);
    else child.remove();
  }
}
