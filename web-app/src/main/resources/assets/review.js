// Writing a review: the draft is kept in this browser until the review is stored, and photos upload as they are chosen.
import {element, latestFetcher, siteName} from './dom.js';

const MAX_PHOTOS = 10;
const MAX_CHARACTERS = 5000;
const UPLOADS_AT_ONCE = 2;
const page = document.querySelector('[data-draft]');
const form = page.querySelector('form');
const uploads = form.querySelector('#photos .uploads');
const fileInput = form.querySelector('[type="file"]');
const key = `draft/${page.dataset.draft}`;
const uploadQueues = Array.from({length: UPLOADS_AT_ONCE}, () => Promise.resolve());
const included = () => [...form.querySelectorAll('[name="photo"]:checked')].map(box => box.value);
const errorItem = text => element('li', {className: 'refusal'}, element('span', {role: 'alert'}, text));
const includeCheckbox = id => element('label', {className: 'check'}, element('input', {type: 'checkbox', name: 'photo', value: id, checked: true}), 'Include');

function updateLength() {
  const length = [...form.elements.text.value].length;
  form.elements.text.setCustomValidity(length > MAX_CHARACTERS ? 'A review can have at most 5,000 characters.' : '');
  page.querySelector('#length').textContent = `${length.toLocaleString('en')} of 5,000 characters`;
}

function saveDraft() {
  updateLength();
  const {stars, text, expected} = form.elements;
  localStorage.setItem(key, JSON.stringify({stars: stars.value, text: text.value, photos: included(), expected: expected.value}));
}

/** A draft is filled in only if it was made from the review as it is now. Any other is offered beside the form. */
function resume(draft) {
  if (form.elements.expected.value === (draft.expected ?? 'none')) {
    restore(draft);
    return;
  }
  const note = page.querySelector('#older-draft');
  note.hidden = draft.text === form.elements.text.value && draft.stars === form.elements.stars.value && draft.photos.every(id => included().includes(id));
  note.querySelector('[data-stars]').textContent = draft.stars && `${draft.stars} of 5 stars`;
  note.querySelector('.prose').textContent = draft.text;
  note.querySelector('[data-use]').onclick = () => {
    note.hidden = true;
    restore({...draft, photos: [...included(), ...draft.photos.filter(id => !included().includes(id))]});
    saveDraft();
    form.elements.text.focus();
  };
  note.querySelector('[data-discard]').onclick = () => {
    note.hidden = true;
    if (localStorage.getItem(key) === JSON.stringify(draft)) {
      localStorage.removeItem(key);
    }
  };
}

function restore(draft) {
  form.elements.stars.value = draft.stars;
  form.elements.text.value = draft.text;
  form.querySelectorAll('[name="photo"]').forEach(box => box.checked = draft.photos.includes(box.value));
  for (const id of draft.photos.filter(each => !included().includes(each))) {
    // A photo that no review has is deleted after a day.
    const gone = () => item.replaceWith(errorItem('A photo of your draft is no longer there. Please add it again.'));
    const item = element('li', {}, element('img', {src: `/photos/${id}/thumb`, alt: 'Your photo', onerror: gone}), includeCheckbox(id));
    uploads.append(item);
  }
  const note = page.querySelector('#restored');
  note.hidden = false;
  note.querySelector('button').onclick = () => {
    localStorage.removeItem(key);
    location.reload();
  };
}

/** A draft that was begun for a listing which has since been merged into this one becomes this one's. */
async function adoptMergedDraft() {
  const [author, place] = page.dataset.draft.split('/');
  await Promise.all(Object.keys(localStorage).filter(other => other.startsWith(`draft/${author}/`)).map(async other => {
    const business = await latestFetcher()(`/v1/businesses/${other.split('/').pop()}`);
    if (business?.id === place && !localStorage.getItem(key)) {
      localStorage.setItem(key, localStorage.getItem(other));
      localStorage.removeItem(other);
      resume(JSON.parse(localStorage.getItem(key)));
    }
  }));
}

async function fetchJson(path, options) {
  const response = await fetch(path, {headers: {'HX-Request': 'true'}, ...options});
  if (response.status === 200) {
    return response.json();
  }
  const isPlainText = response.headers.get('Content-Type')?.startsWith('text/plain');
  throw new Error(response.status === 204 ? 'Sign in again to add photos.' : isPlainText ? await response.text() : `${siteName} is not answering.`);
}

/** Uses XMLHttpRequest because fetch does not report upload progress. */
function put(url, file, bar) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('PUT', url);
    request.setRequestHeader('Content-Type', file.type);
    request.upload.onprogress = ({loaded}) => bar.value = loaded;
    request.onloadend = () => request.status === 200 ? resolve() : reject(new Error('The upload failed. Try it again.'));
    request.send(file);
  });
}

/** A browser has few connections to one site. Uploads leave some to the page, and a URL is signed only when its upload starts. */
function enqueueUpload(work) {
  const done = uploadQueues.shift().then(work);
  uploadQueues.push(done.catch(() => {}));
  return done;
}

/** A photo that is still being processed after this joins the review when it is ready. */
async function awaitProcessed(id) {
  for (let tries = 0; tries < 40; tries++) {
    await new Promise(resolve => setTimeout(resolve, 500));
    const photo = await fetchJson(`/photos/${id}`);
    if (photo.status === 'rejected') {
      throw new Error(photo.error);
    }
    if (photo.status !== 'pending') {
      return;
    }
  }
}

async function upload(file) {
  const bar = element('progress', {max: file.size, value: 0, ariaLabel: `Uploading ${file.name}`});
  const item = element('li', {}, element('img', {src: URL.createObjectURL(file), alt: file.name}), bar);
  try {
    if (!fileInput.accept.split(',').includes(file.type)) {
      throw new Error('A photo must be a JPEG, PNG or WebP file.');
    }
    if (included().length + uploads.querySelectorAll('progress').length >= MAX_PHOTOS) {
      throw new Error(`A review can have ${MAX_PHOTOS} photos.`);
    }
    uploads.append(item);
    const body = new URLSearchParams({csrf: form.elements.csrf.value, type: file.type, size: file.size});
    const signed = await enqueueUpload(async () => {
      const target = await fetchJson(page.dataset.uploads, {method: 'POST', body});
      await put(target.signed_put_url, file, bar);
      return target;
    });
    bar.removeAttribute('value');
    await awaitProcessed(signed.photo_id);
    bar.replaceWith(includeCheckbox(signed.photo_id));
    saveDraft();
  } catch (failure) {
    item.remove();
    uploads.append(errorItem(`${file.name}: ${failure.message}`));
  }
}

fileInput.addEventListener('change', () => {
  uploads.querySelectorAll('.refusal').forEach(old => old.remove());
  [...fileInput.files].forEach(upload);
  fileInput.value = '';
});
form.addEventListener('input', saveDraft);
form.querySelector('[data-cancel]').addEventListener('click', () => localStorage.removeItem(key));
// A newer version of the review has been shown. Its photos join the others.
form.addEventListener('htmx:afterSettle', () => uploads.append(...form.querySelectorAll('#saved-review li')));
form.addEventListener('htmx:confirm', event => {
  if (uploads.querySelector('progress')) {
    event.preventDefault();
    form.querySelector('p.refusal').textContent = 'Your photos are still on their way. Post the review when they have arrived.';
  }
});
// Being sent to sign in is a redirect too, and then the draft is needed again.
page.addEventListener('htmx:beforeOnLoad', ({detail: {xhr}}) => xhr.getResponseHeader('HX-Redirect')?.startsWith('/biz/') && localStorage.removeItem(key));

const draft = JSON.parse(localStorage.getItem(key));
draft ? resume(draft) : await adoptMergedDraft();
updateLength();
