import { lazy, type ComponentType } from 'react';
import { findPage, PAGES, type PagePath } from '../../domain/site/pages.ts';
import { storedToken } from '../api/token.ts';
import { loadAllStyles } from './all-styles.ts';
import { recoverFromNewRelease } from './new-release.ts';

export const SCREENS = {
  '/': lightScreen(() => import('../pages/landing.tsx')),
  '/privacy': lightScreen(() => import('../pages/privacy.tsx')),
  '/terms': lightScreen(() => import('../pages/terms.tsx')),
  '/contact': screen(() => import('../pages/contact.tsx')),
  '/login': onDemand(() => import('../pages/login.tsx')),
  '/register': screen(() => import('../pages/register.tsx')),
  '/forgot-password': screen(() => import('../pages/forgot-password.tsx')),
  '/reset-password/:token': screen(() => import('../pages/reset-password.tsx')),
  '/confirm-email/:token': screen(() => import('../pages/confirm-email.tsx')),
  '/unsubscribe/:token': screen(() => import('../pages/unsubscribe.tsx')),
  '/join/:token': screen(() => import('../pages/join.tsx')),
  '/team': screen(() => import('../pages/team.tsx')),
  '/workspaces': screen(() => import('../pages/workspaces.tsx')),
  '/dashboard': screen(() => import('../pages/dashboard.tsx')),
  '/inbox': screen(() => import('../pages/inbox.tsx')),
  '/analytics': screen(() => import('../pages/analytics.tsx')),
  '/profile': screen(() => import('../pages/profile.tsx')),
  '/keys': screen(() => import('../pages/keys.tsx')),
  '/oauth/authorize': screen(() => import('../pages/authorize.tsx')),
  '/manageplatforms': screen(() => import('../pages/platforms.tsx')),
  '/compose': screen(() => import('../pages/compose.tsx')),
  '/brand': screen(() => import('../pages/brand.tsx')),
  '/ai-post-creation': screen(() => import('../pages/post-creation.tsx')),
  '/campaigns': screen(() => import('../pages/campaigns.tsx')),
  '/campaigns/:id': screen(() => import('../pages/campaign.tsx')),
  '/media-gallery': screen(() => import('../pages/gallery.tsx')),
  '/post-scheduler': screen(() => import('../pages/scheduler.tsx')),
  '/calendar': screen(() => import('../pages/calendar.tsx')),
  '/approvals': screen(() => import('../pages/approvals.tsx')),
  '/import': screen(() => import('../pages/import.tsx')),
  '/share/:id': screen(() => import('../pages/share.tsx')),
  '/pricing': screen(() => import('../pages/pricing.tsx')),
  '/subscribe': screen(() => import('../pages/subscribe.tsx')),
  '/billing': screen(() => import('../pages/billing.tsx')),
  '/receipts/:id': screen(() => import('../pages/receipt.tsx')),
  '/support': screen(() => import('../pages/support.tsx')),
  '/admin': screen(() => import('../pages/admin.tsx')),
  '*': lightScreen(() => import('../pages/not-found.tsx')),
} satisfies Record<PagePath | '*', unknown>;

export const MEMBER_SHELL = shellPart(() => import('./member-shell.tsx'));
export const NOTICES = shellPart(() => import('./notices.tsx'));

export type ScreenPath = keyof typeof SCREENS;
type Load = () => Promise<{ default: ComponentType }>;

/** Starts the first calls of the page at the browser's address, without waiting for its code. */
export async function startLoader(how: 'startCalls' | 'openFirstPage'): Promise<void> {
  const { pathname, search } = location;
  const page = findPage(pathname) as PagePath;
  if (PAGES[page] !== 'user' || storedToken() === null) return;
  await (await import('./loaders.ts'))[how](page, new URLSearchParams(search));
}

const loadQueries = () => import('./with-queries.tsx');

function screen(load: Load) {
  return lightScreen(async () => {
    const [{ framePage }, page] = await Promise.all([loadQueries(), load()]);
    return { default: framePage(page.default) };
  });
}

function shellPart(load: Load) {
  return lightScreen(async () => {
    const [{ withQueries }, part] = await Promise.all([loadQueries(), load()]);
    return { default: withQueries(part.default) };
  });
}

/** It does without the query cache, which saves a visitor 13 kB, so it cannot call `useApi` or `useMutation`. */
function lightScreen(load: Load) {
  return onDemand(async () => (await Promise.all([load(), loadAllStyles()]))[0]);
}

/** Code that is fetched when it is first shown. Once preloaded, it shows with no loading state. */
function onDemand(load: Load) {
  let Shown: ComponentType = lazy(() =>
    load().catch(async (error: unknown) => {
      await recoverFromNewRelease();
      throw error;
    }),
  );
  return {
    element: () => <Shown />,
    async preload() {
      Shown = (await load()).default;
    },
  };
}
