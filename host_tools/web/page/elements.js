// Makes elements, and brings those on show up to date.

// An attribute or a child that is null or false is left out. A string is always text, and never markup.
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag), given = (value) => value != null && value !== false;
  for (const [name, value] of Object.entries(attributes)) if (given(value)) element.setAttribute(name, value);
  element.append(...children.flat().filter(given));
  return element;
}

// Changes only what differs, so that a finger, the focus and a screen reader all keep their places.
export function update(parent, children) {
  for (const extra of [...parent.childNodes].slice(children.length)) extra.remove();
  children.forEach((wanted, at) => {
    const shown = parent.childNodes[at];
    if (!shown) return parent.append(wanted);
    if (shown.nodeName !== wanted.nodeName || shown.dataset?.id !== wanted.dataset?.id) return shown.replaceWith(wanted);
    if (!shown.attributes) return shown.data === wanted.data || (shown.data = wanted.data);
    for (const { name } of [...shown.attributes]) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
    for (const { name, value } of wanted.attributes) if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
    update(shown, [...wanted.childNodes]);
  });
}
