// The map beside the results: a numbered pin for each card, and clusters for the matches on other pages.
import {NO_LOCATION, searchWith} from './search-controls.js';
import {buildUrl, element, latestFetcher} from './dom.js';
import {boxOf, createMap, marker} from './map.js';
import {separatePins} from './pin-overlap.js';

const listing = document.querySelector('#listing');
const searchBox = document.querySelector('#finder');
const searchAreaButton = document.querySelector('.again');
const map = createMap(document.querySelector('[data-map="search"]'), {zoomSnap: 0.5});
const pins = L.layerGroup().addTo(map);
const leaderLines = L.layerGroup().addTo(map);
const clusters = L.layerGroup().addTo(map);
const readClusters = latestFetcher();
const results = () => document.querySelector('#results');
const cards = () => [...results().querySelectorAll('.card')];
let fittedBox;
let fitting = false;

/** Null unless the text is "lat,lng". */
function pointOf(text = '') {
  const point = text.split(',').map(Number);
  return point.length === 2 && point.every(Number.isFinite) ? point : null;
}

const layOutPins = () => separatePins(map, pins.getLayers().filter(pin => pin.options.home), leaderLines);

function showPins() {
  pins.clearLayers();
  for (const card of cards()) {
    const {lat, lng, number} = card.dataset;
    const title = card.querySelector('.name').textContent.trim();
    const pin = marker([lat, lng], 'pin', 30, number, {title, home: L.latLng(lat, lng), zIndexOffset: 2000 - number % 1000}).addTo(pins);
    const highlight = on => () => [card, pin.getElement()].forEach(part => part.classList.toggle('lit', on));
    for (const part of [card, pin.getElement()]) {
      ['mouseenter', 'focusin'].forEach(event => part.addEventListener(event, highlight(true)));
      ['mouseleave', 'focusout'].forEach(event => part.addEventListener(event, highlight(false)));
    }
    pin.bindPopup(() => element('div', {className: 'card'}, ...card.cloneNode(true).children), {minWidth: 270, maxWidth: 300, autoPanPadding: [10, 10]});
    pin.on('popupopen', () => matchMedia('(min-width: 761px)').matches && card.scrollIntoView({block: 'nearest', behavior: 'smooth'}));
  }
  const {origin, centre} = results().dataset;
  const point = pointOf(centre);
  if (origin && point) {
    marker(point, origin, 24, '', {interactive: false, keyboard: false}).addTo(pins);
  }
}

/** An area in the URL is shown as it is, and stays while filters change. Any other search shows its pins. */
function fitMap() {
  const {bbox = '', centre} = results().dataset;
  const [south, west, north, east] = bbox.split(',').map(Number);
  const middle = pointOf(centre);
  const points = cards().map(({dataset: {lat, lng}}) => L.latLng(lat, lng));
  fitting = true;
  if ([south, west, north, east].every(Number.isFinite)) {
    const box = L.latLngBounds([south, west], [north, east < west ? east + 360 : east]);
    bbox === fittedBox || map.fitBounds(box.pad(-0.02), {animate: false});
  } else if (points.length > 0) {
    map.fitBounds(points, {padding: map.getSize().y < 400 ? [24, 24] : [56, 56], maxZoom: points.length > 1 ? 18 : 16, animate: false});
  } else if (middle) {
    map.setView(middle, 13, {animate: false});
  } else {
    map.fitWorld({animate: false});
    showHomeTown();
  }
  fitting = false;
  fittedBox = bbox;
  searchAreaButton.hidden = true;
}

/** The fallback for a search with no location and no results, unless a newer search has replaced it. */
async function showHomeTown() {
  const asked = results();
  const town = (await latestFetcher()(buildUrl('/v1/localities', {q: map.getContainer().dataset.town ?? ''})))?.localities[0];
  if (town && asked === results()) {
    map.setView([town.lat, town.lng], 12, {animate: false});
  }
}

/** What is left of a cluster without the places that have a pin. The API groups them by squares of 64 pixels. */
function withoutPinned(cluster, pinned, zoom) {
  const square = at => map.project(at, zoom).divideBy(64).floor();
  const own = pinned.filter(home => square(home).equals(square(L.latLng(cluster))));
  const count = cluster.count - own.length;
  const mean = axis => own.reduce((sum, home) => sum - home[axis], cluster[axis] * cluster.count) / count;
  return {...cluster, count, lat: mean('lat'), lng: mean('lng')};
}

async function showClusters() {
  const view = map.getBounds();
  const zoom = Math.floor(map.getZoom());
  const found = await readClusters(buildUrl(results().dataset.clusters, {bbox: boxOf(view), zoom}));
  if (!found || clusters.getLayers().some(layer => layer.isPopupOpen())) {
    return;
  }
  const pinned = pins.getLayers().map(pin => pin.options.home).filter(home => home && view.contains(home));
  const others = found.clusters.map(cluster => withoutPinned(cluster, pinned, zoom)).filter(({count}) => count > 0);
  const taken = pins.getLayers().map(pin => map.latLngToLayerPoint(pin.getLatLng()));
  clusters.clearLayers();
  for (const {lat, lng, count, business_id: id, name} of others.toSorted((a, b) => b.count - a.count)) {
    const spot = map.latLngToLayerPoint([lat, lng]);
    // An overlapped marker could be neither read nor clicked. It appears at the next zoom level.
    if (taken.some(other => other.distanceTo(spot) < (count > 1 ? 32 : 22))) {
      continue;
    }
    taken.push(spot);
    if (count === 1 && id) {
      marker([lat, lng], 'dot', 24, '', {title: name})
        .bindPopup(element('a', {className: 'who', href: `/biz/${encodeURIComponent(id)}`}, name))
        .addTo(clusters);
    } else {
      const label = new Intl.NumberFormat('en', {notation: 'compact'}).format(count);
      marker([lat, lng], 'cluster', 22 + 3 * label.length, label, {title: `${label} more: zoom in`})
        .on('click keypress', ({originalEvent: {key}}) => (!key || key === 'Enter') && map.setView([lat, lng], map.getZoom() + 2))
        .addTo(clusters);
    }
  }
}

function show() {
  fitMap();
  showPins();
  layOutPins();
  clusters.clearLayers();
  showClusters();
}

searchAreaButton.addEventListener('click', () => {
  fittedBox = boxOf(map.getBounds());
  htmx.ajax('GET', searchWith({...NO_LOCATION, bbox: fittedBox}), {source: listing, target: '#results', select: '#results', swap: 'outerHTML'})
    // A later control cancels it, and a failure has its own message.
    .catch(() => {});
});

listing.addEventListener('htmx:afterSwap', () => {
  const {place, centre} = results().dataset;
  searchBox.elements.near.placeholder = place;
  searchBox.dataset.centre = centre ?? '';
  document.querySelectorAll('[data-returns]').forEach(link => link.href = buildUrl(link.pathname, {next: location.pathname + location.search}));
  show();
  if (!document.activeElement.closest('#results, #finder')) {
    document.querySelector('#heading').focus({preventScroll: true});
    scrollTo(0, 0);
  }
});

// A phone shows the list or the map. The hidden map keeps its size, so it is always laid out.
const showMap = shown => document.body.classList.toggle('showing-map', shown);
document.querySelector('.view-switch').addEventListener('click', () => {
  showMap(!document.body.classList.contains('showing-map'));
  scrollTo(0, 0);
});
showMap(location.hash === '#map');

show();
map.on('zoomend', layOutPins);
// An open popup hides the button that searches this area.
map.on('dragstart zoomstart', () => map.closePopup());
map.on('moveend', () => {
  if (!fitting) {
    searchAreaButton.hidden = false;
    showClusters();
  }
});
