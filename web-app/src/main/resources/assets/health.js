// Keeps the admins' page up to date without moving it, and without touching the focus, a selection or an open list.
import {siteName, toast} from './dom.js';

const REFRESH_INTERVAL_MS = 15_000;
const JOB_START_DELAY_MS = 2_500;
const page = document.querySelector('#health');
const refresher = document.querySelector('#refresher');
const live = document.querySelector('#live');
const stale = document.querySelector('#stale');

const refresh = () => htmx.trigger(refresher, 'refresh');
const refreshIfWanted = () => live.checked && !document.hidden && refresh();
setInterval(refreshIfWanted, REFRESH_INTERVAL_MS);
live.addEventListener('change', refreshIfWanted);
document.addEventListener('visibilitychange', refreshIfWanted);

page.addEventListener('htmx:oobBeforeSwap', ({target, detail}) => {
  const selected = !getSelection().isCollapsed && getSelection().containsNode(target, true);
  detail.shouldSwap = !selected && detail.fragment.innerHTML !== target.innerHTML;
});

// The browser's scroll anchoring fails when its anchor element is replaced.
let anchor, top;
refresher.addEventListener('htmx:beforeOnLoad', () => {
  anchor = scrollY > 0 && [...page.querySelectorAll('[hx-swap-oob]')].find(part => part.getBoundingClientRect().bottom > innerHeight / 3);
  top = anchor && anchor.getBoundingClientRect().top;
});

refresher.addEventListener('htmx:afterRequest', ({detail: {successful, xhr}}) => {
  const cause = xhr.getResponseHeader('Content-Type')?.startsWith('text/plain') ? xhr.responseText : `${siteName} is not answering.`;
  const warning = successful ? '' : `This page is out of date. ${cause}`;
  if (stale.textContent !== warning) {
    stale.textContent = warning;
    warning && toast(warning, 'failure');
  }
  anchor && scrollBy(0, anchor.getBoundingClientRect().top - top);
  anchor = null;
});

// The warning above is shown once, so app.js must not show a toast for each failed refresh.
for (const failure of ['htmx:responseError', 'htmx:sendError', 'htmx:timeout']) {
  refresher.addEventListener(failure, event => event.stopPropagation());
}

page.addEventListener('htmx:afterRequest', ({target, detail}) => {
  if (target.matches('form') && detail.xhr.status === 204 && !detail.xhr.getResponseHeader('HX-Redirect')) {
    target.querySelector('.refusal').textContent = '';
    toast('The job starts within seconds.');
    [1, 2, 4].forEach(times => setTimeout(refresh, times * JOB_START_DELAY_MS));
  }
});
