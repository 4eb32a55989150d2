import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const pages = [
  ...readdirSync('.'),
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((file) => join('docs', file)),
].filter((file) => file.endsWith('.md'));

it.each(pages)('every relative link in %s leads to a file, and to its heading', (page) => {
  const links = [...proseOf(page).matchAll(/(?:\]\(|src=")([^)"\s]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !/^[a-z]+:/.test(link) && !resolves(page, link))).toEqual([]);
});

function resolves(page: string, link: string) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

/** The anchors that GitHub makes of a page's headings. */
function anchorsOf(page: string) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function proseOf(page: string) {
  return readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');
}
