import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { installIfNeeded, root, stopWithNpm } from './checkout.js';

stopWithNpm();
installIfNeeded();
const { createServer } = await import('vite');

// Read and not loaded, so that the server reads the file afresh at each restart.
const envFile = join(root, '.env');
const { HOST, PORT } = {
  ...(existsSync(envFile) && parseEnv(readFileSync(envFile, 'utf8'))),
  ...process.env,
};

// Vite takes the usual port and reloads pages in place; the server restarts behind it on the next one.
const port = Number(PORT || 3000);
const server = spawn(
  process.execPath,
  [join(root, 'node_modules/tsx/dist/cli.mjs'), 'watch', '--clear-screen=false', 'src/cli/main.ts'],
  {
    cwd: root,
    stdio: ['inherit', 'pipe', 'inherit'],
    env: { ...process.env, HOST: '127.0.0.1', PORT: String(port + 1) },
  },
);
server.stdout.on('data', (text) => process.stdout.write(String(text).replaceAll(`:${port + 1}`, `:${port}`)));
server.on('exit', (code) => process.exit(code ?? 0));
process.on('exit', () => server.kill());

const toServer = { target: `http://127.0.0.1:${port + 1}`, xfwd: true };
const vite = await createServer({
  configFile: join(root, 'vite.config.js'),
  server: {
    host: HOST || '127.0.0.1',
    port,
    strictPort: true,
    // The web app's own source has an api/ folder, whose files end in .ts.
    proxy: {
      '^/api/(?!.*\\.ts(\\?|$))': toServer,
      '^/(sandbox|m/|go/|shop/|review/|mcp|oauth/(?!authorize)|\\.well-known/|connect|add-account/|report/|report-mail/|data-deletion/|assets/|icons/|robots\\.txt|sitemap\\.xml)':
        toServer,
    },
  },
});
await vite.listen();
