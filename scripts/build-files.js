// Which built files each page needs, read from Vite's manifest.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PAGES } from '../dist/domain/site/pages.js';
import { root } from './checkout.js';

const ENTRY = 'index.html';
const OFFLINE_PAGES = ['/compose', '/post-scheduler'];
/** The other pages of the bottom bar, and of the tabs within Posts and Create. */
const TAB_PAGES = [
  '/dashboard',
  '/calendar',
  '/approvals',
  '/ai-post-creation',
  '/campaigns',
  '/import',
  '/inbox',
];

export function readBuild() {
  const manifest = JSON.parse(readFileSync(join(root, 'dist/web/.vite/manifest.json'), 'utf8'));
  function filesOf(sources) {
    const needed = new Set(sources);
    for (const source of needed) for (const imported of manifest[source].imports ?? []) needed.add(imported);
    const files = [...needed].flatMap((source) => [manifest[source].file, ...(manifest[source].css ?? [])]);
    return [...new Set(files)].map((file) => `/${file}`);
  }
  const group = (name) => Object.keys(manifest).filter((source) => manifest[source].name === name);

  const screens = readFileSync(join(root, 'src/web/app/screens.tsx'), 'utf8').matchAll(
    /'(\/.*)': (\w+)\(\(\) => import\('\.\.\/(.+)'\)\)/g,
  );
  const pages = Object.fromEntries(
    [...screens].map(([, path, kind, source]) => [
      path,
      filesOf([
        ENTRY,
        ...(kind === 'screen' ? group('queries') : []),
        ...(PAGES[path] === 'user' ? group('member') : []),
        source,
        ...group('renderer'),
      ]),
    ]),
  );

  const first = filesOf([ENTRY]);
  const fonts = manifest[ENTRY].assets.map((file) => `/${file}`);
  const shellParts = manifest[ENTRY].dynamicImports.filter((source) => !source.startsWith('pages/'));
  // Posting again and replacing are of no use without a signal.
  const postDialogs = (manifest['pages/scheduler.tsx'].dynamicImports ?? []).filter(
    (source) => !/\/(?:post-again|replace|repeats)\//.test(source),
  );
  const composerParts = manifest['pages/compose.tsx'].dynamicImports.filter((source) =>
    /preview-pane|settings-with-gallery|checks|link-tags|order-link/.test(source),
  );
  const offline = new Set([
    ...OFFLINE_PAGES.flatMap((path) => pages[path]),
    ...filesOf([...shellParts, ...composerParts, '../domain/text/parsers.ts', ...postDialogs]),
    ...fonts.filter((file) => file.includes('-latin-wght-')),
  ]);

  return {
    /** By address, the scripts and styles that a page waits for before it is drawn. */
    pages,
    /** The `Release` of the service worker. */
    release: {
      entry: `/${manifest[ENTRY].file}`,
      offline: [...offline],
      tabs: [...new Set(TAB_PAGES.flatMap((path) => pages[path]))].filter((file) => !offline.has(file)),
      all: filesOf(Object.keys(manifest)),
    },
    /** By address, the scripts that a page needs beyond those that every page has. */
    preloads: Object.fromEntries(
      Object.entries(pages).map(([path, files]) => [path, files.filter((file) => !first.includes(file))]),
    ),
  };
}
