/** Finding and making elements. Text only ever goes in as text. */

/** The element with this id, which the page must have. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as Kind;
}

/** A new element with these classes and children. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** Gives an element a paragraph for each line. */
export function showLines(element: HTMLElement, lines: string[]): void {
  element.replaceChildren(...lines.map((line) => make("p", "", line)));
}

/** An SVG element that shows the symbol of `index.html` with this id. */
export function drawing(name: string, className: string): SVGSVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#${name}`);
  return svg;
}

/** Whether no card, button or field has the focus, so that Enter is the game's. */
export function isFocusIdle(): boolean {
  return document.activeElement === document.body || document.activeElement === byId("board");
}

/** Whether things may move: the system does not ask for reduced motion. */
export function allowsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Shakes a card that cannot move. */
export function shake(element: HTMLElement): void {
  if (allowsMotion()) element.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, 220);
}
