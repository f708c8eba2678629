// Finding and making elements. Text goes into the page only as text nodes.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function control(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${type.name} #${id}`);
  }
  return found;
}

/** @param {string} id */
export function byId(id) {
  return control(id, HTMLElement);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * Sets an element's text, unless it has it already: a screen reader would say it again.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
  }
}

/**
 * Says a message, and scrolls to it if it is new: on a phone it may be far from what caused it.
 * @param {string} id
 * @param {string} text
 */
export function announce(id, text) {
  const isNew = text !== "" && byId(id).textContent !== text;
  say(id, text);
  if (isNew) {
    byId(id).scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {string} id a form
 * @param {() => void} handle
 */
export function onSubmit(id, handle) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}

/**
 * A button that reads as part of a sentence.
 * @param {string} text
 * @param {() => void} handle
 */
export function link(text, handle) {
  const button = element("button", "link", text);
  button.addEventListener("click", handle);
  return button;
}

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/**
 * Replaces an element's children, unless they were made from the same facts. So an answer
 * that arrives takes neither the focus nor a selection from what it does not change.
 * @param {string} id
 * @param {unknown} facts
 * @param {() => (Node | string)[]} make
 */
export function fill(id, facts, make) {
  const key = JSON.stringify(facts);
  if (drawn.get(byId(id)) !== key) {
    drawn.set(byId(id), key);
    byId(id).replaceChildren(...make());
  }
}
