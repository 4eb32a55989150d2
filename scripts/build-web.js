// Builds the web app into dist/web, and the HTML templates of its pages into dist/pages.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { readBuild } from './build-files.js';
import { buildLoginStyles } from './build-login-styles.js';
import { root } from './checkout.js';
import { codeSplitting } from './chunks.js';
import { drawIcons } from './draw-icons.js';

const indexHtml = join(root, 'dist/web/index.html');
const renderer = join(root, 'dist/renderer');
const pages = join(root, 'dist/pages');

await build({
  logLevel: 'warn',
  build: { rolldownOptions: { output: { codeSplitting } } },
});
await drawIcons(join(root, 'dist/web/icons'));
const { pages: filesByPage, release, preloads } = readBuild();
// One plain script at a fixed address, as a service worker must be.
await build({
  logLevel: 'warn',
  define: { RELEASE: JSON.stringify(release) },
  build: {
    lib: { entry: 'service-worker/main.ts', formats: ['iife'], name: 'worker', fileName: () => 'sw.js' },
    emptyOutDir: false,
    manifest: false,
    copyPublicDir: false,
  },
});
await build({
  logLevel: 'warn',
  build: { ssr: 'app/prerender.tsx', outDir: renderer, manifest: false, copyPublicDir: false },
});

const { prerender } = await import(pathToFileURL(join(renderer, 'prerender.js')).href);
const templates = await prerender(readFileSync(indexHtml, 'utf8'));
const loginStyles = await buildLoginStyles(filesByPage['/login']);
templates.login = templates.app.replace(/href="([^"]+\.css)"/, `href="${loginStyles}" data-all="$1"`);
mkdirSync(pages, { recursive: true });
for (const [name, html] of Object.entries(templates)) writeFileSync(join(pages, `${name}.html`), html);
writeFileSync(join(pages, 'preloads.json'), JSON.stringify(preloads));

// The pages behind clients' links are drawn for each request, by a module that carries its own React.
const { css } = JSON.parse(readFileSync(join(root, 'dist/web/.vite/manifest.json'), 'utf8'))['index.html'];
await build({
  logLevel: 'warn',
  define: { STYLESHEET: JSON.stringify(`/${css[0]}`), 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true },
  build: {
    ssr: 'app/draw-link-pages.tsx',
    outDir: pages,
    emptyOutDir: false,
    manifest: false,
    copyPublicDir: false,
    minify: true,
    rolldownOptions: { output: { entryFileNames: 'link-pages.js' } },
  },
});

// Its slots are unfilled, so it must never be served as a file.
rmSync(indexHtml);
rmSync(renderer, { recursive: true });
