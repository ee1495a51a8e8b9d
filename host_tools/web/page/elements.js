// Makes elements, and brings those on show up to date.

// Makes an element. An attribute or a child that is null or false is left out, and a string is never markup.
export function make(tag, attributes = {}, ...children) {
  const element = tag === 'svg' || tag === 'path' ? document.createElementNS('http://www.w3.org/2000/svg', tag) : document.createElement(tag);
  const given = (value) => value != null && value !== false;
  for (const [name, value] of Object.entries(attributes)) if (given(value)) element.setAttribute(name, value);
  element.append(...children.flat().filter(given));
  return element;
}

// Makes a parent's children like these. It changes only what differs, so a finger, the focus and a screen reader keep their places.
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
