// A Leaflet map with this site's tiles and pins.
import {drawFallbackMap} from './fallback-map.js';
import {element} from './dom.js';

export function createMap(container, options = {}) {
  const map = L.map(container, {zoomControl: false, minZoom: 2, maxZoom: 19, worldCopyJump: true, fadeAnimation: false, ...options});
  const {tiles, credit, creditUrl, imperial} = container.dataset;
  map.attributionControl.setPrefix(false);
  L.control.zoom({position: 'topright'}).addTo(map);
  L.control.scale({imperial: Boolean(imperial), metric: !imperial}).addTo(map);
  if (tiles) {
    L.tileLayer(tiles, {maxZoom: 19, attribution: element('a', {href: creditUrl}, credit).outerHTML})
      .once('tileerror', () => drawFallbackMap(map))
      .addTo(map);
  } else {
    map.whenReady(() => drawFallbackMap(map));
  }
  return map;
}

/** Leaflet reads a string as HTML, so a label goes in as an element. */
export function marker(at, className, size, label, options = {}) {
  return L.marker(at, {icon: L.divIcon({className, iconSize: [size, size], popupAnchor: [0, -size / 3], html: element('span', {}, label)}), ...options})
    .on('add', ({target}) => options.title && target.getElement().setAttribute('aria-label', options.title));
}

/** As the API takes it: south, west, north, east. */
export function boxOf(bounds) {
  const wide = bounds.getEast() - bounds.getWest() >= 360;
  return [Math.max(-90, bounds.getSouth()), wide ? -180 : bounds.getWest(), Math.min(90, bounds.getNorth()), wide ? 180 : bounds.getEast()]
    .map(degrees => degrees.toFixed(5)).join(',');
}
