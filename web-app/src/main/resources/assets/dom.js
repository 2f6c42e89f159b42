/** Makes an element. Its children are nodes or text, and never markup: no script here parses a string as HTML. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function toast(text, kind = '') {
  const shown = element('p', {className: `toast ${kind}`}, text);
  document.querySelector('#toasts').replaceChildren(shown);
  fade(shown);
}

export function fade(shown) {
  setTimeout(() => shown.remove(), 8000);
}

/** A path with more parameters. Those that are empty are left out. */
export function address(path, parameters) {
  const url = new URL(path, location.origin);
  Object.entries(parameters).forEach(([name, value]) => value === '' || value == null || url.searchParams.set(name, value));
  return url.pathname + url.search.replaceAll('%2C', ',');
}

/** Gives a reader of JSON whose every call cancels the one before. A cancelled or failed call answers null. */
export function latest() {
  let running;
  return async path => {
    running?.abort();
    running = new AbortController();
    try {
      const response = path && await fetch(path, {signal: running.signal});
      return response?.ok ? await response.json() : null;
    } catch {
      return null;
    }
  };
}
