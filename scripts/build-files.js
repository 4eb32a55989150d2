// Which built files each page needs, read from Vite's manifest.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './checkout.js';

const ENTRY = 'index.html';
const OFFLINE_PARTS = ['pages/compose.tsx', 'pages/scheduler.tsx'];

export function readBuild() {
  const manifest = JSON.parse(readFileSync(join(root, 'dist/web/.vite/manifest.json'), 'utf8'));
  function filesOf(sources) {
    const needed = new Set(sources);
    for (const source of needed) for (const imported of manifest[source].imports ?? []) needed.add(imported);
    const files = [...needed].flatMap((source) => [manifest[source].file, ...(manifest[source].css ?? [])]);
    return [...new Set(files)].map((file) => `/${file}`);
  }

  const first = filesOf([ENTRY]);
  const fonts = manifest[ENTRY].assets.map((file) => `/${file}`);
  const shellParts = manifest[ENTRY].dynamicImports.filter((source) => !source.startsWith('pages/'));
  // Posting again and replacing are of no use without a signal.
  const postDialogs = (manifest['pages/scheduler.tsx'].dynamicImports ?? []).filter(
    (source) => !/\/(?:post-again|replace|repeats)\//.test(source),
  );
  const composerParts = manifest['pages/compose.tsx'].dynamicImports.filter((source) =>
    /preview-pane|post-settings/.test(source),
  );
  const screens = readFileSync(join(root, 'src/web/app/screens.tsx'), 'utf8').matchAll(
    /'(\/.*)': screen\(\(\) => import\('\.\.\/(.+)'\)\)/g,
  );

  return {
    /** The `Release` of the service worker. */
    release: {
      entry: `/${manifest[ENTRY].file}`,
      offline: [
        ...filesOf([ENTRY, ...shellParts, ...OFFLINE_PARTS, ...composerParts, ...postDialogs]),
        ...fonts.filter((file) => file.includes('-latin-wght-')),
      ],
      all: filesOf(Object.keys(manifest)),
    },
    /** By address, the scripts that a page needs beyond those that every page has. */
    preloads: Object.fromEntries(
      [...screens].map(([, path, source]) => [
        path,
        filesOf([source]).filter((file) => !first.includes(file)),
      ]),
    ),
  };
}
