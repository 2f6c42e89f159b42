// Writes presets/LANGUAGE.txt from OpenStreetMap's editor presets: node build.js WORK_FOLDER RESOURCE_FOLDER
import { execFileSync } from 'child_process';
import { createHash } from 'crypto';
import fs from 'fs';
import path from 'path';
import { fileURLToPath } from 'url';
import { TagMeanings } from './tag-meanings.js';
import { PresetWords } from './preset-words.js';

const SCRIPTS = path.dirname(fileURLToPath(import.meta.url));
const MODULE = path.join(SCRIPTS, '../../..');
const MANIFESTS = ['package.json', 'package-lock.json'].map((name) => path.join(MODULE, name));
const CATEGORIES = path.join(MODULE, '../places/src/main/resources/org/vicinity/places/categories.txt');
const TAGS = path.join(MODULE, '../../tools/place-files/src/main/resources/org/vicinity/placefiles/osm-tags.txt');
const MERGED_LANGUAGES = { nb: 'no', nn: 'no', gan: 'zh', yue: 'zh', fil: 'tl' };
const MIN_CATEGORIES = 40;

const read = (file) => fs.readFileSync(file, 'utf8');

/** Fills the folder anew, unless it was last filled from the same inputs. */
function fillIfStale(folder, inputs, stamp, fill) {
  const digest = inputs.reduce((hash, file) => hash.update(read(file)), createHash('sha256')).digest('hex');
  if (fs.existsSync(folder) && fs.existsSync(stamp) && read(stamp) === digest) {
    return;
  }
  fs.writeFileSync(stamp, '');
  execFileSync('rm', ['-rf', folder]);
  fs.mkdirSync(folder, { recursive: true });
  fill();
  fs.writeFileSync(stamp, digest);
}

function install(work) {
  const folder = path.join(work, 'npm');
  fillIfStale(folder, MANIFESTS, path.join(work, 'npm.sha256'), () => {
    MANIFESTS.forEach((file) => fs.copyFileSync(file, path.join(folder, path.basename(file))));
    execFileSync('npm', ['ci', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'], {
      cwd: folder,
      stdio: 'inherit',
    });
  });
  return path.join(folder, 'node_modules/@openstreetmap/id-tagging-schema');
}

/** The locales of each language, such as pt and pt-BR. */
function localesByLanguage(locales) {
  const languages = new Map();
  for (const locale of locales) {
    const base = locale.split(/[-@]/)[0];
    const language = MERGED_LANGUAGES[base] || base;
    languages.set(language, [...(languages.get(language) || []), locale]);
  }
  return languages;
}

function generate(schema, output) {
  const json = (name) => JSON.parse(read(path.join(schema, 'dist', `${name}.json`)));
  const translation = (locale) => json(`translations/${locale}`)[locale].presets || {};
  const words = new PresetWords(json('presets'), translation('en'), new TagMeanings(read(CATEGORIES), read(TAGS)));
  for (const [language, locales] of localesByLanguage(Object.keys(json('translations/index')))) {
    const { text, namedCategories } = words.of(locales.map(translation), language === 'en');
    if (namedCategories >= MIN_CATEGORIES) {
      const header = '# From the iD tagging schema. Copyright (c) iD Contributors: see LICENSE.md in this folder.\n';
      fs.writeFileSync(path.join(output, `${language}.txt`), header + text);
    }
  }
  fs.copyFileSync(path.join(schema, 'LICENSE.md'), path.join(output, 'LICENSE.md'));
}

const [work, resources] = process.argv.slice(2);
const output = path.join(resources, 'org/vicinity/vocabulary/presets');
const scripts = fs.readdirSync(SCRIPTS).map((name) => path.join(SCRIPTS, name));
fs.mkdirSync(work, { recursive: true });
fillIfStale(output, [...MANIFESTS, CATEGORIES, TAGS, ...scripts], path.join(work, 'presets.sha256'), () =>
  generate(install(work), output),
);
