import { buildIfNeeded, installIfNeeded, stopWithNpm } from './checkout.js';

stopWithNpm();
installIfNeeded();
buildIfNeeded();
// In this process, so that a signal sent to it reaches the server.
await import(new URL('../dist/cli/main.js', import.meta.url).href);
