// The search box: suggestions as a combobox, which are the top searches nearby until something is typed.
import {bindSearchControls, NO_LOCATION, searchWith} from './search-controls.js';
import {bindNearMe} from './near-me.js';
import {buildUrl, element, latestFetcher} from './dom.js';

/** In the order of the form's template. */
const ICONS = ['term', 'category', 'business', 'location', 'top', 'position', 'town', 'neighbourhood', 'street', 'postcode', 'landmark'];

export function enhanceSearchBox(form) {
  const {q, near} = form.elements;
  const list = element('ul', {className: 'suggestions', id: 'suggestions', hidden: true, role: 'listbox', ariaLabel: 'Suggestions'});
  form.append(list);
  document.querySelectorAll('.page-home main, .page-search main').forEach(bindSearchControls);

  const search = changes => location.assign(searchWith(changes));
  const nearMe = {icon: 'position', label: 'Near me', detail: 'Use my position', choose: bindNearMe(form)};
  const centre = () => {
    const [lat, lng] = form.dataset.centre.split(',');
    return {lat, lng};
  };
  const locationOption = ({label, kind}, changes) => ({
    icon: ICONS.includes(kind) ? kind : 'location',
    label,
    detail: kind[0].toUpperCase() + kind.slice(1),
    choose: () => search({...NO_LOCATION, ...changes, near: label}),
  });

  combobox(q, list, text => text ? buildUrl('/v1/autocomplete', {q: text, ...centre()}) : centre().lat && buildUrl('/v1/search/top', centre()),
    found => !found ? [] : found.searches?.slice(0, 6).map(({term}) => ({icon: 'top', label: term, detail: 'Top search nearby', choose: () => search({q: term})})) ?? [
      ...found.categories.slice(0, 3).map(({id, label}) => ({icon: 'category', label, detail: 'Category', choose: () => search({q: '', category: id})})),
      ...found.businesses.slice(0, 6).map(place => ({
        icon: 'business',
        label: place.name,
        detail: [place.rating && `★ ${place.rating.toFixed(1)}`, place.address?.street, place.address?.locality].filter(Boolean).join(' · '),
        choose: () => location.assign(`/biz/${encodeURIComponent(place.business_id)}`),
      })),
      ...found.terms.slice(0, 2).map(term => ({icon: 'term', label: term, detail: '', choose: () => search({q: term})})),
      ...found.locations.slice(0, 3).map(each => locationOption(each, {q: ''})),
    ]);

  let suggested = [];
  combobox(near, list, text => text && buildUrl('/v1/locations', {q: text, ...centre()}), (found, text) => {
    suggested = found?.locations ?? [];
    const options = suggested.slice(0, 8).map(each => locationOption(each, {}));
    return 'near me'.startsWith(text.toLowerCase()) ? [...options, nearMe] : options;
  });

  form.addEventListener('submit', event => {
    event.preventDefault();
    // Many towns have a street of the typed name, and the suggestions put the nearest first.
    const named = suggested.find(({name}) => name.toLowerCase() === near.value.trim().toLowerCase());
    search(named && named.kind !== 'town' ? {...NO_LOCATION, near: named.label} : {});
  });
}

function combobox(input, list, addressOf, optionsOf) {
  const icons = input.form.querySelector('template').content.children;
  const read = latestFetcher();
  let options = [];
  let active = -1;
  let timer;
  Object.assign(input, {role: 'combobox', ariaAutoComplete: 'list', ariaExpanded: 'false'});
  input.setAttribute('aria-controls', list.id);

  function show(offered) {
    options = offered;
    list.replaceChildren(...options.map((option, i) => element(
      'li',
      {id: `suggestion-${i}`, role: 'option', onmousedown: event => event.preventDefault(), onclick: option.choose},
      icons[ICONS.indexOf(option.icon)].cloneNode(true),
      element('span', {className: 'clipped', dir: 'auto'}, option.label),
      element('small', {className: 'clipped'}, option.detail))));
    list.hidden = options.length === 0;
    input.ariaExpanded = String(!list.hidden);
    activate(-1);
  }

  function activate(index) {
    active = index;
    [...list.children].forEach((item, i) => item.ariaSelected = String(i === index));
    list.children[index]?.scrollIntoView({block: 'nearest'});
    index < 0 ? input.removeAttribute('aria-activedescendant') : input.setAttribute('aria-activedescendant', `suggestion-${index}`);
  }

  function close() {
    clearTimeout(timer);
    read(null);
    show([]);
  }

  function suggest() {
    clearTimeout(timer);
    activate(-1);
    const text = input.value.trim();
    timer = setTimeout(async () => {
      const found = await read(addressOf(text));
      if (text === input.value.trim() && document.activeElement === input) {
        show(optionsOf(found, text));
      }
    }, 100);
  }

  input.addEventListener('input', suggest);
  input.addEventListener('focus', () => input.value === '' && suggest());
  input.addEventListener('blur', close);
  input.addEventListener('keydown', event => {
    if (options.length === 0 || event.isComposing) {
      return;
    }
    const action = {
      ArrowDown: () => activate((active + 1) % options.length),
      ArrowUp: () => activate((active < 1 ? options.length : active) - 1),
      Escape: close,
      Enter: options[active]?.choose,
    }[event.key];
    if (action) {
      event.preventDefault();
      action();
    }
  });
}
