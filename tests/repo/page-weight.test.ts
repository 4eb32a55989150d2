import { readdirSync, readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { readBuild } from '../../scripts/build-files.js';
import { PAGES } from '../../src/domain/site/pages.ts';

const manifest = JSON.parse(readFileSync('dist/web/.vite/manifest.json', 'utf8'));
const pages = Object.keys(manifest).filter((source) => source.startsWith('pages/'));

const gzippedKilobytes = (files: string[]) =>
  files.reduce((sum, file) => sum + statSync(`dist/web/${file}.gz`).size, 0) / 1000;

/** The gzipped scripts and styles that a page needs before its lazy parts. */
function kilobytes(page: string): number {
  const sources = new Set(['index.html', page]);
  for (const source of sources) for (const imported of manifest[source].imports ?? []) sources.add(imported);
  const files = [...sources].flatMap((source) => [manifest[source].file, ...(manifest[source].css ?? [])]);
  return gzippedKilobytes(files);
}

it('keeps the login page within 150 kB', () => {
  expect(kilobytes('pages/login.tsx')).toBeLessThanOrEqual(150);
});

it.each(pages)('keeps %s within 220 kB', (page) => {
  expect(kilobytes(page)).toBeLessThanOrEqual(220);
});

it('keeps the scripts and styles for offline use within 300 kB', () => {
  const files = readBuild().release.offline.filter((file) => !file.endsWith('.woff2'));
  expect(gzippedKilobytes(files)).toBeLessThanOrEqual(300);
});

it('knows the scripts to preload for every page', () => {
  expect(Object.keys(readBuild().preloads).toSorted()).toEqual(Object.keys(PAGES).toSorted());
});

it('keeps what the landing page needs to be read within 30 kB', () => {
  const html = gzipSync(readFileSync('dist/pages/landing.html')).length / 1000;
  expect(html + gzippedKilobytes(manifest['index.html'].css)).toBeLessThanOrEqual(30);
});

it.each(readdirSync('dist/web/images'))('keeps the picture %s within 100 kB', (name) => {
  expect(statSync(`dist/web/images/${name}`).size / 1000).toBeLessThanOrEqual(100);
});
