// Merges a page's search controls into one search. Each changes its own parameters, on top of typed text and any pending request.
import {buildUrl} from './dom.js';

const LIST_FILTERS = ['category', 'price', 'attributes'];
const TEXT_FIELDS = ['q', 'near'];
export const NO_LOCATION = {near: '', bbox: '', lat: '', lng: '', radius_m: ''};

/** The search that was last asked for, until its answer is shown. */
let pending = null;

const parametersOf = href => Object.fromEntries(new URL(href, location.origin).searchParams);
const shownSearch = () => parametersOf(document.querySelector('#results')?.dataset.search ?? '/search');
const currentSearch = () => pending ?? shownSearch();
const textField = name => document.querySelector('#finder').elements[name];
const edited = name => textField(name).value.trim() !== (currentSearch()[name] ?? '');
const differing = (one, other) => Object.keys({...one, ...other}).filter(name => (one[name] ?? '') !== (other[name] ?? ''));

/** A typed place replaces an area or a point. A new query clears the category and the radius. */
function withText(search, name, text) {
  return {...search, ...(name === 'q' ? {radius_m: '', category: ''} : text && NO_LOCATION), [name]: text};
}

function withTyped(search, names) {
  return names.filter(edited).reduce((result, name) => withText(result, name, textField(name).value.trim()), search);
}

/** A newly chosen place also replaces the one that the shown query names. */
function relocated(search) {
  const shown = shownSearch();
  const moved = ['near', 'bbox', 'lat', 'lng'].some(name => search[name] && search[name] !== shown[name]);
  return moved && search.q && search.q === shown.q ? {...search, q: document.querySelector('#results').dataset.queryWithoutPlace ?? ''} : search;
}

export function searchWith(changes) {
  const search = withTyped(currentSearch(), TEXT_FIELDS);
  const queryChanged = 'q' in changes && changes.q !== (search.q ?? '');
  return buildUrl('/search', relocated({...(queryChanged ? withText(search, 'q', changes.q) : search), ...changes}));
}

/** A link was rendered for the shown search, so only its differences from that search are applied. */
function urlForLink(href) {
  const {cursor, skipped, ...to} = parametersOf(href);
  const from = shownSearch();
  const search = {...currentSearch()};
  for (const name of differing(from, to)) {
    search[name] = LIST_FILTERS.includes(name) ? changedList(search[name], from[name], to[name]) : to[name] ?? '';
  }
  // A link that has its own query or place, such as a top search, overrides that field.
  const wanted = relocated(withTyped(search, TEXT_FIELDS.filter(name => from[name] || !to[name])));
  if (from.category !== to.category) {
    wanted.category = search.category;
  }
  // A cursor belongs to one search.
  return buildUrl('/search', differing(wanted, to).length === 0 ? {...wanted, cursor, skipped} : wanted);
}

function changedList(...lists) {
  const [now, from, to] = lists.map(list => list ? list.split(',') : []);
  const kept = now.filter(value => to.includes(value) || !from.includes(value));
  return [...new Set([...kept, ...to.filter(value => !from.includes(value))])].sort().join(',');
}

export function bindSearchControls(main) {
  main.addEventListener('click', event => {
    const link = event.target.closest('a:is([href="/search"], [href^="/search?"], [href^="/search#"]):not([data-afresh])');
    if (link && !event.defaultPrevented && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
      event.preventDefault();
      location.assign(urlForLink(link.href) + link.hash);
    }
  });
  const listing = main.querySelector('#listing');
  listing?.addEventListener('htmx:configRequest', ({detail}) => {
    if (detail.elt.matches('a')) {
      detail.path = urlForLink(detail.path);
    }
    const {cursor, skipped, ...search} = parametersOf(detail.path);
    pending = search;
    TEXT_FIELDS.forEach(name => textField(name).value = search[name] ?? '');
  });
  listing?.addEventListener('htmx:afterSwap', () => {
    TEXT_FIELDS.filter(name => !edited(name)).forEach(name => textField(name).value = shownSearch()[name] ?? '');
    pending = null;
  });
  // An aborted request is no failure: a later one has taken its place.
  for (const failure of ['htmx:responseError', 'htmx:sendError', 'htmx:timeout']) {
    listing?.addEventListener(failure, () => pending = null);
  }
}
