// "Near me": asks the browser for its position, and searches around it.
import {NO_LOCATION, searchWith} from './search-controls.js';
import {toast} from './dom.js';

/** Set in a tab from when it asks until it has a position, so that a refusal is followed by no more questions. */
const ASKED = 'position-asked';

/** Returns a function that searches near the visitor. */
export function bindNearMe(form) {
  const button = form.querySelector('.locate');

  function locate(navigate, onFailure) {
    button.ariaBusy = 'true';
    sessionStorage.setItem(ASKED, 'true');
    navigator.geolocation.getCurrentPosition(
      ({coords}) => {
        button.ariaBusy = 'false';
        sessionStorage.removeItem(ASKED);
        // Four decimals are about ten metres: enough to search by, in a URL that may be shared.
        navigate(searchWith({...NO_LOCATION, near: 'Near me', lat: coords.latitude.toFixed(4), lng: coords.longitude.toFixed(4)}));
      },
      failure => {
        button.ariaBusy = 'false';
        onFailure(failure);
      },
      {timeout: 10000, maximumAge: 60000});
  }

  const searchNearMe = () => locate(url => location.assign(url), failure => {
    const reason = failure.code === failure.PERMISSION_DENIED ? 'Your browser does not let this site have your position.' : 'Your browser could not find your position.';
    toast(`${reason} Type a street, postcode or town instead.`, 'failure');
    form.elements.near.focus();
  });

  // The page's own note explains a failure. The page is replaced, so that Back does not come here and ask again.
  async function locateIfNeeded() {
    if (document.querySelector('#position-needed') && (!sessionStorage.getItem(ASKED) || await isGranted())) {
      locate(url => location.replace(url), () => {});
    }
  }

  button.addEventListener('click', searchNearMe);
  const listing = document.querySelector('#listing');
  listing?.addEventListener('click', ({target}) => target.closest('#position-needed button') && searchNearMe());
  listing?.addEventListener('htmx:afterSwap', locateIfNeeded);
  locateIfNeeded();
  return searchNearMe;
}

async function isGranted() {
  return (await navigator.permissions?.query({name: 'geolocation'}))?.state === 'granted';
}
