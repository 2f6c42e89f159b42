export const siteName = document.querySelector('meta[name="application-name"]').content;

/** Makes an element. Its children are nodes or text, and never markup: no script here parses a string as HTML. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function toast(text, kind = '') {
  const message = element('p', {className: `toast ${kind}`}, text);
  document.querySelector('#toasts').replaceChildren(message);
  dismissLater(message);
}

export function dismissLater(message) {
  setTimeout(() => message.remove(), 8000);
}

/** A path with more parameters. Those that are empty are left out. */
export function buildUrl(path, parameters) {
  const url = new URL(path, location.origin);
  Object.entries(parameters).forEach(([name, value]) => value === '' || value == null || url.searchParams.set(name, value));
  return url.pathname + url.search.replaceAll('%2C', ',');
}

/** Returns a function that fetches JSON and aborts its previous call. An aborted or failed call resolves to null. */
export function latestFetcher() {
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
