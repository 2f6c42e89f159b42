// The buttons of the hours editor.
const editor = document.querySelector('#hours');
const fieldsOf = day => [...day.querySelectorAll('select, input')];

const actions = {
  add(button) {
    const spare = button.closest('.day').querySelector('.spare');
    spare?.classList.remove('spare');
    spare?.querySelector('input').focus();
  },
  remove(button) {
    const range = button.closest('.range');
    fieldsOf(range).forEach(input => input.value = '');
    range.classList.add('spare');
    range.closest('.day').querySelector('button').focus();
  },
  copy() {
    const [monday, ...others] = editor.querySelectorAll('.day');
    for (const day of others) {
      fieldsOf(day).forEach((field, i) => field.value = fieldsOf(monday)[i]?.value ?? '');
      day.querySelectorAll('.range').forEach((range, i) => range.classList.toggle('spare', i > 0 && !range.querySelector('input').value));
    }
  },
};

editor.addEventListener('click', ({target}) => {
  const button = target.closest('[data-hours]');
  button && actions[button.dataset.hours](button);
});
