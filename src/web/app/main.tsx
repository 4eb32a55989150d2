import { BrowserRouter } from 'react-router';
import { findPage, PAGES, type PagePath } from '../../domain/site/pages.ts';
import { NO_FACTS, type SiteFacts } from '../../domain/site/site-facts.ts';
import { api } from '../api/client.ts';
import { forgetCachesWithSession } from '../api/forget-caches.ts';
import { registerWorker } from '../api/register-worker.ts';
import { reloadOnLoginElsewhere, storedToken } from '../api/token.ts';
import { reloadOnReturnFromElsewhere, settleTabWorkspace } from '../api/workspace.ts';
import { retryOwedLogout } from '../shared/session/owed-logout.ts';
import { watchBack } from '../ui/close-on-back.ts';
import { App } from './app.tsx';
import { watchForNewRelease } from './new-release.ts';
import { MEMBER_SHELL, SCREENS, startLoader, type ScreenPath } from './screens.tsx';

reloadOnLoginElsewhere();
reloadOnReturnFromElsewhere();
settleTabWorkspace();
forgetCachesWithSession();
retryOwedLogout();
watchForNewRelease();
watchBack();
// The worker's downloads would slow the first page's.
void start(document.getElementById('root') ?? document.body).then(registerWorker);

async function start(root: HTMLElement): Promise<void> {
  const app = (
    <BrowserRouter>
      <App facts={{ ...NO_FACTS, ...(await readFacts(root)) }} />
    </BrowserRouter>
  );
  // The largest file comes last, so that the rest can run and start the page's calls in the meantime.
  const renderer = import('react-dom/client');
  const prerendered = root.dataset.screen as ScreenPath | undefined;
  if (!prerendered) {
    const [{ createRoot }] = await Promise.all([renderer, preloadFirstScreen()]);
    // Fetching the font now, while the connection is idle, often saves a second layout.
    document.fonts.load('1em "Plus Jakarta Sans Variable"').catch(() => {});
    return createRoot(root).render(app);
  }

  // Until its code is here, the page stays as it was served, and works as plain HTML.
  await SCREENS[prerendered].preload();
  (await renderer).hydrateRoot(root, app);
}

/** Waits for the page's code, because React would otherwise show its loading state for at least 300 ms. */
async function preloadFirstScreen(): Promise<void> {
  const path = findPage(location.pathname) as PagePath;
  if (!(path in PAGES)) return;
  const shown = PAGES[path] === 'user' && storedToken() === null ? '/login' : path;
  // A failure shows when the page is drawn.
  await Promise.allSettled([
    startLoader('openFirstPage'),
    SCREENS[shown].preload(),
    storedToken() && MEMBER_SHELL.preload(),
  ]);
}

async function readFacts(root: HTMLElement): Promise<Partial<SiteFacts>> {
  // Vite's development server does not put the site's facts in the HTML.
  if (import.meta.env.DEV) return (await api('GET /api/site').catch(() => undefined))?.facts ?? {};
  return JSON.parse(root.dataset.facts ?? '{}') as Partial<SiteFacts>;
}
