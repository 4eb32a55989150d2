// The login page uses a fraction of the app's classes, so it gets a stylesheet of only those.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { root } from './checkout.js';

const STYLES = join(root, 'src/web/app/styles.css');

/** Builds the styles for the classes in the page's built files, and gives the stylesheet's address. */
export async function buildLoginStyles(files) {
  const scripts = files.filter((file) => file.endsWith('.js'));
  const sources = scripts.map((file) => `\n@source '../../../dist/web${file}';`).join('');
  const { output } = await build({
    logLevel: 'warn',
    plugins: [
      {
        name: 'login-classes',
        load: {
          filter: { id: /styles\.css$/ },
          handler: () => readFileSync(STYLES, 'utf8').replace("source('..')", 'source(none)') + sources,
        },
      },
    ],
    build: {
      emptyOutDir: false,
      manifest: false,
      copyPublicDir: false,
      rolldownOptions: { input: { login: STYLES } },
    },
  });
  return `/${output.find(({ fileName }) => fileName.endsWith('.css')).fileName}`;
}
