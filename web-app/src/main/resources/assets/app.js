// The entry point: common behaviour, and on-demand loading of the other scripts. Every page also works without JavaScript.
import {buildUrl, element, dismissLater, siteName, toast} from './dom.js';
import {enhanceSearchBox} from './search-box.js';
import {deleteFormDrafts, restoreForms} from './form-drafts.js';

const scriptsBySelector = {
  '[data-map="search"]': './search-map.js',
  '[data-map="place"], [data-map="picker"]': './small-maps.js',
  '[data-draft]': './review.js',
  '#hours': './hours.js',
  '[data-clicks]': './activity.js',
  '#keys': './queue-shortcuts.js',
  '#health': './health.js',
  '[data-gallery], #review-list': './photo-viewer.js',
};
Promise.all(Object.entries(scriptsBySelector).map(([selector, script]) => document.querySelector(selector) && import(script)))
  .then(() => document.documentElement.toggleAttribute('data-ready', true));
document.querySelectorAll('.finder').forEach(enhanceSearchBox);
document.querySelectorAll('.toast').forEach(dismissLater);
restoreForms();

if (document.querySelector('[data-notice="SIGNED_OUT"], [data-notice="ERASED"]')) {
  deleteFormDrafts();
  Object.keys(localStorage).filter(key => key.startsWith('draft/')).forEach(key => localStorage.removeItem(key));
}

function showError(source, text, ...hint) {
  // Lazily loaded sections are optional.
  if (source.matches('[data-extra]')) {
    return;
  }
  const errorBox = source.matches('form') && source.querySelector('.refusal[role="alert"]:not(li)');
  if (errorBox) {
    errorBox.replaceChildren(text, ...hint);
    errorBox.scrollIntoView({block: 'nearest'});
  } else {
    toast(text, 'failure');
  }
}

document.addEventListener('htmx:responseError', ({detail: {elt, xhr}}) => {
  const isPlainText = xhr.getResponseHeader('Content-Type')?.startsWith('text/plain');
  const signIn = element('a', {href: buildUrl('/signin', {next: location.pathname + location.search})}, 'Sign in');
  const hint = xhr.getResponseHeader('Vicinity-Signed-Out') ? [' ', signIn, ', and send this again: what you typed is kept.'] : [];
  showError(elt, isPlainText ? xhr.responseText : `${siteName} is not answering. Try again shortly.`, ...hint);
});
for (const failure of ['htmx:sendError', 'htmx:timeout']) {
  document.addEventListener(failure, ({detail: {elt}}) =>
    showError(elt, `${siteName} could not be reached. Nothing that you typed is lost: check your connection and try again.`));
}

/** On a phone a row of chips scrolls sideways, and the selected one may be off screen. */
function revealChips() {
  for (const row of document.querySelectorAll('.chips')) {
    const chip = row.querySelector('.chip:focus') ?? row.querySelector('[aria-current]');
    const {left, right} = chip?.getBoundingClientRect() ?? {};
    if (left < 0 || right > innerWidth) {
      row.scrollLeft += (left + right - innerWidth) / 2;
    }
  }
}
revealChips();
document.addEventListener('htmx:afterSettle', revealChips);

// The link to more reviews is replaced by them, which would lose the focus.
document.addEventListener('htmx:afterSwap', ({target}) => target.matches('.batch') && target.focus({preventScroll: true}));

document.querySelector('[data-share]')?.addEventListener('click', async () => {
  const url = document.querySelector('link[rel="canonical"]').href;
  try {
    await (navigator.share ? navigator.share({title: document.title, url}) : navigator.clipboard.writeText(url));
    navigator.share || toast('The link is copied.');
  } catch (failure) {
    failure.name === 'AbortError' || toast(url);
  }
});

const menu = document.querySelector('.menu');
document.addEventListener('click', ({target}) => menu?.contains(target) || menu?.removeAttribute('open'));
menu?.addEventListener('keydown', ({key}) => {
  if (key === 'Escape') {
    menu.open = false;
    menu.querySelector('summary').focus();
  }
});

document.addEventListener('toggle', ({target}) => target.matches('.fold[open]') && target.querySelector('textarea, [name="reason"]')?.focus(), true);
