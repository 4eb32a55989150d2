import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { NO_FACTS, type SiteFacts } from '../../domain/site-facts.ts';
import { api } from '../api/client.ts';
import { reloadOnLoginElsewhere } from '../api/token.ts';
import { settleTabWorkspace } from '../api/workspace.ts';
import { App } from './app.tsx';
import { registerWorker } from './register-worker.ts';
import { SCREENS, type ScreenPath } from './screens.tsx';

reloadOnLoginElsewhere();
settleTabWorkspace();
addEventListener('load', () => void registerWorker());
void start(document.getElementById('root') ?? document.body);

async function start(root: HTMLElement): Promise<void> {
  const app = (
    <BrowserRouter>
      <App facts={{ ...NO_FACTS, ...(await readFacts(root)) }} />
    </BrowserRouter>
  );
  const prerendered = root.dataset.screen as ScreenPath | undefined;
  if (!prerendered) return createRoot(root).render(app);

  // Until its code is here, the page stays as it was served, and works as plain HTML.
  await SCREENS[prerendered].preload();
  hydrateRoot(root, app);
}

async function readFacts(root: HTMLElement): Promise<Partial<SiteFacts>> {
  // Vite's development server fills no slots.
  if (import.meta.env.DEV) return (await api('GET /api/site').catch(() => undefined))?.facts ?? {};
  return JSON.parse(root.dataset.facts ?? '{}') as Partial<SiteFacts>;
}
