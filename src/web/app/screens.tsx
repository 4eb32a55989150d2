import { lazy, type ComponentType } from 'react';
import type { PagePath } from '../../domain/site/pages.ts';
import { recoverFromNewRelease } from './new-release.ts';

export const SCREENS = {
  '/': screen(() => import('../pages/landing.tsx')),
  '/privacy': screen(() => import('../pages/privacy.tsx')),
  '/terms': screen(() => import('../pages/terms.tsx')),
  '/contact': screen(() => import('../pages/contact.tsx')),
  '/login': screen(() => import('../pages/login.tsx')),
  '/register': screen(() => import('../pages/register.tsx')),
  '/forgot-password': screen(() => import('../pages/forgot-password.tsx')),
  '/reset-password/:token': screen(() => import('../pages/reset-password.tsx')),
  '/confirm-email/:token': screen(() => import('../pages/confirm-email.tsx')),
  '/unsubscribe/:token': screen(() => import('../pages/unsubscribe.tsx')),
  '/join/:token': screen(() => import('../pages/join.tsx')),
  '/team': screen(() => import('../pages/team.tsx')),
  '/workspaces': screen(() => import('../pages/workspaces.tsx')),
  '/dashboard': screen(() => import('../pages/dashboard.tsx')),
  '/analytics': screen(() => import('../pages/analytics.tsx')),
  '/profile': screen(() => import('../pages/profile.tsx')),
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
  '*': screen(() => import('../pages/not-found.tsx')),
} satisfies Record<PagePath | '*', unknown>;

export const MEMBER_SHELL = screen(() => import('./member-shell.tsx'));

export type ScreenPath = keyof typeof SCREENS;

/** A page whose code is fetched when it is first shown. Once preloaded, it shows with no loading state. */
function screen(load: () => Promise<{ default: ComponentType }>) {
  let Page: ComponentType = lazy(() =>
    load().catch(async (error: unknown) => {
      await recoverFromNewRelease();
      throw error;
    }),
  );
  return {
    element: () => <Page />,
    async preload() {
      Page = (await load()).default;
    },
  };
}
