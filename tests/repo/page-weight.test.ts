import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { readBuild } from '../../scripts/build-files.js';
import { PAGES } from '../../src/domain/site/pages.ts';

const { pages, release, preloads } = readBuild();
const BUDGETS = { '/login': 100, '/calendar': 150 };
const USUAL_BUDGET = 170;

const gzippedKilobytes = (files: string[]) =>
  files.reduce((sum, file) => sum + statSync(`dist/web${file}.gz`).size, 0) / 1000;

const htmlOf = (name: string) => readFileSync(`dist/pages/${name}.html`, 'utf8');
const stylesOf = (name: string) =>
  [...htmlOf(name).matchAll(/ href="([^"]+\.css)"/g)].map(([, file]) => file);

// The gzipped scripts and styles that a page needs before its lazy parts.
it.each(Object.keys(PAGES).map((path) => [path, BUDGETS[path] ?? USUAL_BUDGET]))(
  'keeps %s within %d kB',
  (path, budget) => {
    const scripts = pages[path].filter((file) => file.endsWith('.js'));
    const styles = stylesOf(path === '/login' ? 'login' : 'app');
    expect(styles).toHaveLength(1);
    expect(gzippedKilobytes([...scripts, ...styles])).toBeLessThanOrEqual(budget);
  },
);

it.each(['/', '/login', '/register'])('spares a visitor of %s the bars of the signed-in app', (path) => {
  expect(pages['/dashboard']).toContainEqual(expect.stringContaining('/member-'));
  expect(pages[path]).not.toContainEqual(expect.stringContaining('/member-'));
});

it('keeps the scripts and styles for offline use within 230 kB', () => {
  expect(gzippedKilobytes(release.offline.filter((file) => !file.endsWith('.woff2')))).toBeLessThanOrEqual(
    230,
  );
});

it("keeps an account's settings in the composer for offline use", () => {
  expect(release.offline).toContainEqual(expect.stringContaining('/settings-with-gallery-'));
});

it('keeps what is fetched ahead for the other tabs within 90 kB', () => {
  expect(gzippedKilobytes(release.tabs)).toBeLessThanOrEqual(90);
});

it('knows the scripts to preload for every page', () => {
  expect(Object.keys(preloads).toSorted()).toEqual(Object.keys(PAGES).toSorted());
});

it('keeps what the landing page needs to be read within 30 kB', () => {
  const html = gzipSync(htmlOf('landing')).length / 1000;
  expect(html + gzippedKilobytes(stylesOf('landing'))).toBeLessThanOrEqual(30);
});

it.each(readdirSync('dist/web/images'))('keeps the picture %s within 100 kB', (name) => {
  expect(statSync(`dist/web/images/${name}`).size / 1000).toBeLessThanOrEqual(100);
});
