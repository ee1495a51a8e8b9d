// Keeps an entry in the browser's history for each page on the way to this one, so that its Back goes back a page.
// One entry would not do: a browser skips any that is added after Back, until the next touch or key.
let address = location.href;
let at = history.state?.depth ?? 0;
let depth = () => 0;

const dialog = () => document.querySelector('dialog[open]');

// Changes the address of this entry, and of any other that is come back to.
export function rewrite(change) {
  const changed = new URL(address);
  change(changed);
  history.replaceState({ depth: at }, '', (address = changed.href));
}

// Adds entries until there is one for each page on the way here.
export function keepUp() {
  const wanted = depth() + Boolean(dialog());
  while (at < wanted && (navigator.userActivation?.hasBeenActive ?? true)) history.pushState({ depth: ++at }, '', address);
}

// Makes the browser's Back call `goBack`, until `howDeep` gives 0. Then it skips any entries that the game's own buttons left over.
export function follow(howDeep, goBack) {
  let leaving = false;
  depth = howDeep;
  new MutationObserver(keepUp).observe(document.body, { subtree: true, attributeFilter: ['open'] });
  addEventListener('popstate', ({ state }) => {
    const before = at;
    at = state?.depth ?? 0;
    rewrite(() => {});
    if (at >= before) return;
    if (dialog()) return dialog().close();
    if (!leaving && depth()) return goBack();
    leaving = at > 0; // in two steps, since one that is too long for the history does nothing
    history.go(-at || -1);
  });
}
