import { builtinEnvironments } from 'vitest/runtime';

const dom = builtinEnvironments['happy-dom'];
const NODE_GLOBALS = ['fetch', 'AbortController', 'AbortSignal', 'Response'];

/** happy-dom, but with Node's own `fetch`, which the tests' API client needs for cookies and redirects. */
export default {
  ...dom,
  async setup(global, options) {
    const originals = Object.fromEntries(NODE_GLOBALS.map((name) => [name, global[name]]));
    const environment = await dom.setup(global, options);
    Object.assign(global, originals);
    // happy-dom gives null for it. A browser without Web Locks, as over plain HTTP, has no such property.
    delete Object.getPrototypeOf(global.navigator).locks;
    return environment;
  },
};
