// The page's own words, in the player's language. What a catalogue lacks stays in English.
const catalogue = new Map();

// `english` is written whole at the call, where the catalogues' tool finds it. `fills` go in its {blanks}, as text.
export function say(english, fills = {}) {
  return (catalogue.get(english) ?? english).replace(/\{(\w+)\}/g, (blank, name) => fills[name] ?? blank);
}
