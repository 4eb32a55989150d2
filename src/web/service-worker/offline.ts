import { findPage, PAGES, type PagePath } from '../../domain/site/pages.ts';
import { SECOND } from '../../domain/time/durations.ts';

/** Addresses of built files. */
export interface Release {
  entry: string;
  /** What the shell, the composer and the Scheduler need. */
  offline: string[];
  /** What the pages of the other tabs need besides. */
  tabs: string[];
  all: string[];
}

/** Exists only while someone is logged in: the page asks for it, and deletes it. */
const CACHE = 'app';
/** Pages that need a login differ only in the scripts that they ask for early, so this one can stand for any. */
const SHELL = '/post-scheduler';
const START = '/dashboard';
const LOGO = '/favicon.svg';
const MAX_WAIT = 4 * SECOND;
// Files vary by encoding alone, which a cache has already undone.
const ANY_ENCODING = { ignoreVary: true };

/** Opens the app with no signal. Calls of the API, media and pages drawn by the server are left to the network. */
export function openOffline(worker: ServiceWorkerGlobalScope, release: Release): void {
  // If this fails, the last release stays whole, and the browser tries again later.
  worker.addEventListener('install', (event) => {
    const renew = async () => (await caches.has(CACHE)) && keepPages(release, await keptPaths());
    event.waitUntil(renew().then(() => worker.skipWaiting()));
  });
  worker.addEventListener('activate', (event) => {
    event.waitUntil(Promise.all([worker.clients.claim(), dropOldFiles(release)]));
  });
  // The page's one message says that someone is logged in, and at which address.
  worker.addEventListener('message', (event) =>
    event.waitUntil(
      keepPages(release, [String(event.data)])
        .then(() => keepTabs(worker, release))
        .catch(() => {}),
    ),
  );

  worker.addEventListener('fetch', (event) => {
    const { method, mode, url } = event.request;
    const { origin, pathname } = new URL(url);
    if (method !== 'GET' || origin !== worker.location.origin) return;
    if (mode === 'navigate' && findPage(pathname)) event.respondWith(page(event.request, pathname));
    else if (pathname.startsWith('/assets/')) event.respondWith(file(event));
    else if (pathname === LOGO) event.respondWith(logo(event.request));
  });
}

/** Keeps the shell and any user's pages among these addresses. HTML goes in last, so that it never names a missing file. */
async function keepPages({ entry, offline }: Release, addresses: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const paths = new Set([SHELL, ...addresses.flatMap((address) => userPage(address) ?? [])]);
  const pages = await Promise.all(
    [...paths].map(async (path) => {
      const answer = await fetch(path);
      const html = await answer.clone().text();
      if (!answer.ok || !html.includes(entry)) throw new Error('The server is on another release.');
      return { path, answer, files: html.match(/\/assets\/[^"]+/g) ?? [] };
    }),
  );
  const held = await keptPaths();
  const needed = new Set([...offline, ...pages.flatMap(({ files }) => files)]);
  await Promise.all(
    [LOGO, ...[...needed].filter((path) => !held.includes(path))].map((path) => cache.add(path)),
  );
  await Promise.all(pages.map(({ path, answer }) => cache.put(path, answer)));
}

/** Fetches the tabs' code ahead of a tap, unless the user has asked their browser to save data. */
async function keepTabs({ navigator }: ServiceWorkerGlobalScope, { tabs }: Release): Promise<void> {
  if ((navigator as { connection?: { saveData?: boolean } }).connection?.saveData) return;
  const held = await keptPaths();
  // One at a time, which leaves the connection to whatever the user does next.
  for (const path of tabs.filter((tab) => !held.includes(tab))) {
    const answer = await fetch(path);
    if (answer.ok) await keepIfLoggedIn(path, answer);
  }
}

async function dropOldFiles({ all }: Release): Promise<void> {
  if (!(await caches.has(CACHE))) return;
  const cache = await caches.open(CACHE);
  const old = (await keptPaths()).filter((path) => path.startsWith('/assets/') && !all.includes(path));
  await Promise.all(old.map((path) => cache.delete(path, ANY_ENCODING)));
}

/** A kept page opens at once. A reload asks the network first, so it always gets the newest release. */
async function page(request: Request, pathname: string): Promise<Response> {
  const path = userPage(pathname);
  const own = path && (await kept(path));
  if (own && request.cache !== 'no-cache' && request.cache !== 'reload') return own;

  const answer = fetch(request);
  const fallback = own ?? (await kept(SHELL));
  if (!fallback) return answer;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, MAX_WAIT, fallback));
  // The installed app starts on the dashboard, which has nothing to show offline until it has been kept.
  return Promise.race([answer, late]).catch(() =>
    path === START && !own ? Response.redirect(SHELL) : fallback,
  );
}

function userPage(pathname: string): PagePath | undefined {
  const path = findPage(pathname) as PagePath;
  return PAGES[path] === 'user' ? path : undefined;
}

async function file(event: FetchEvent): Promise<Response> {
  const held = await kept(event.request);
  if (held) return held;
  const answer = await fetch(event.request);
  if (answer.ok) event.waitUntil(keepIfLoggedIn(event.request.url, answer.clone()).catch(() => {}));
  return answer;
}

const logo = async (request: Request) => (await kept(LOGO)) ?? fetch(request);

async function keepIfLoggedIn(url: string, answer: Response): Promise<void> {
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).put(url, answer);
}

const kept = (request: RequestInfo) =>
  caches.match(request, { ...ANY_ENCODING, cacheName: CACHE }).catch(() => undefined);
const keptPaths = async () =>
  (await (await caches.open(CACHE)).keys()).map(({ url }) => new URL(url).pathname);
