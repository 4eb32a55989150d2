import { findPage } from '../../domain/pages.ts';
import { SECOND } from '../../domain/time.ts';

/** Addresses of built files. */
export interface Release {
  entry: string;
  /** What the shell, the composer and the Scheduler need. */
  offline: string[];
  all: string[];
}

/** Exists only while someone is logged in: the page asks for it, and deletes it. */
const CACHE = 'app';
/** Every page that needs a login is served as the same HTML, so this one stands for all. */
const SHELL = '/post-scheduler';
const START = '/dashboard';
const LOGO = '/favicon.svg';
const PATIENCE = 4 * SECOND;
// Files vary by encoding alone, which a cache has already undone.
const ANY_ENCODING = { ignoreVary: true };

/** Opens the app with no signal. Calls of the API, media and pages drawn by the server are left to the network. */
export function openOffline(worker: ServiceWorkerGlobalScope, release: Release): void {
  // If this fails, the last release stays whole, and the browser tries again later.
  worker.addEventListener('install', (event) => {
    const renew = async () => (await caches.has(CACHE)) && keepShell(release);
    event.waitUntil(renew().then(() => worker.skipWaiting()));
  });
  worker.addEventListener('activate', (event) => {
    event.waitUntil(Promise.all([worker.clients.claim(), dropOldFiles(release)]));
  });
  // The page's one message says that someone is logged in.
  worker.addEventListener('message', (event) => event.waitUntil(keepShell(release).catch(() => {})));

  worker.addEventListener('fetch', (event) => {
    const { method, mode, url } = event.request;
    const { origin, pathname } = new URL(url);
    if (method !== 'GET' || origin !== worker.location.origin) return;
    if (mode === 'navigate' && findPage(pathname)) event.respondWith(page(event.request, pathname));
    else if (pathname.startsWith('/assets/')) event.respondWith(file(event));
    else if (pathname === LOGO) event.respondWith(logo(event.request));
  });
}

/** The HTML goes in last, so that it never names a file that is missing. */
async function keepShell({ entry, offline }: Release): Promise<void> {
  const cache = await caches.open(CACHE);
  const held = (await cache.keys()).map(pathOf);
  await Promise.all(offline.filter((path) => !held.includes(path)).map((path) => cache.add(path)));
  const [shell] = await Promise.all([fetch(SHELL), cache.add(LOGO)]);
  if (!shell.ok || !(await shell.clone().text()).includes(entry))
    throw new Error('The server is on another release.');
  await cache.put(SHELL, shell);
}

async function dropOldFiles({ all }: Release): Promise<void> {
  if (!(await caches.has(CACHE))) return;
  const cache = await caches.open(CACHE);
  const old = (await cache.keys()).filter((request) => ![SHELL, LOGO, ...all].includes(pathOf(request)));
  await Promise.all(old.map((request) => cache.delete(request)));
}

/** The network comes first, so a reload always gets the newest release. */
async function page(request: Request, pathname: string): Promise<Response> {
  const answer = fetch(request);
  const shell = await kept(SHELL);
  if (!shell) return answer;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, shell));
  // The installed app starts on the dashboard, which has nothing to show offline.
  return Promise.race([answer, late]).catch(() => (pathname === START ? Response.redirect(SHELL) : shell));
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
const pathOf = ({ url }: Request) => new URL(url).pathname;
