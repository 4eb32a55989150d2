import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// Compressed once here, so that serving costs no processor time.
const precompress = {
  name: 'precompress',
  apply: (_, { isSsrBuild }) => !isSsrBuild,
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const path = join(dir, name);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
      writeFileSync(`${path}.br`, brotliCompressSync(readFileSync(path)));
    }
  },
};

// React Router names its components by assignment, which keeps even the unused ones in a bundle.
const dropUnusedRouter = {
  name: 'drop-unused-router',
  apply: 'build',
  transform: {
    filter: { id: /node_modules[\\/]react-router[\\/]/ },
    handler: (code) =>
      code
        .replace(/^\w+\.(displayName|contextType) = .*$/gm, '')
        .replace(/React\d*\.(forwardRef|memo|createContext)\(/g, '/* @__PURE__ */ $&'),
  },
};

// twitter-text brings 10 kB of polyfills for browsers that could not run the app anyway.
const dropPolyfills = {
  name: 'drop-polyfills',
  apply: 'build',
  load: { filter: { id: /node_modules[\\/]core-js[\\/]/ }, handler: () => '' },
};

// Each icon comes with its title, source and licence, and with digits that no screen can show.
const bareIcons = {
  name: 'bare-icons',
  apply: 'build',
  load: {
    filter: { id: /node_modules[\\/]simple-icons[\\/]index/ },
    handler: async () =>
      Object.entries(await import('simple-icons'))
        .map(
          ([name, { path = '' }]) =>
            `export const ${name} = { path: '${path.replace(/(\.\d\d)\d+/g, '$1')}' };`,
        )
        .filter((line) => line.startsWith('export const si'))
        .join('\n'),
  },
};

// The domain's rules get a stand-in, which fetches the parsers only when there is a text to read.
const parsersOnDemand = {
  name: 'parsers-on-demand',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\/parsers\.ts$/ },
    handler(_, importer, { ssr }) {
      return !ssr && importer.includes('/src/domain/') ? this.resolve('/networks/parsers.ts') : null;
    },
  },
};

export default defineConfig({
  root: 'src/web',
  plugins: [react(), tailwindcss(), dropUnusedRouter, dropPolyfills, bareIcons, parsersOnDemand, precompress],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    manifest: true,
    // The content policy allows no data: fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
