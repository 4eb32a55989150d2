import type { z } from 'zod';
import { accountRoutes } from './account.ts';
import { aiRoutes } from './admin-ai.ts';
import { adminInboxRoutes } from './admin-inbox.ts';
import { adminRoutes } from './admin.ts';
import { againRoutes } from './again.ts';
import { analyticsRoutes } from './analytics.ts';
import { answerRoutes } from './answers.ts';
import { approvalRoutes } from './approvals.ts';
import { authRoutes } from './auth.ts';
import { billingRoutes } from './billing.ts';
import { brandRoutes } from './brand.ts';
import { calendarRoutes } from './calendar.ts';
import { campaignRoutes } from './campaigns.ts';
import { composerRoutes } from './composer.ts';
import { connectLinkRoutes } from './connect-links.ts';
import { dashboardRoutes } from './dashboard.ts';
import { deliveryRoutes } from './deliveries.ts';
import { generationRoutes } from './generation.ts';
import { ideaRoutes } from './ideas.ts';
import { importRoutes } from './imports.ts';
import { inboxRoutes } from './inbox.ts';
import { keyRoutes } from './keys.ts';
import { mediaRoutes } from './media.ts';
import { needsYouRoutes } from './needs-you.ts';
import { notificationRoutes } from './notifications.ts';
import { oauthRoutes } from './oauth.ts';
import { operationRoutes } from './operations.ts';
import { platformRoutes } from './platforms.ts';
import { posterRoutes } from './posters.ts';
import { postingChoiceRoutes } from './posting-choices.ts';
import { postRoutes } from './posts.ts';
import { productRoutes } from './products.ts';
import { pushRoutes } from './push.ts';
import { reminderRoutes } from './reminders.ts';
import { replaceRoutes } from './replace.ts';
import { reportRoutes } from './reports.ts';
import { runRoutes } from './runs.ts';
import { salesRoutes } from './sales.ts';
import { shopRoutes } from './shop.ts';
import { siteRoutes } from './site.ts';
import { slotRoutes } from './slots.ts';
import { supportRoutes } from './support.ts';
import { teammateRoutes } from './teammates.ts';
import { usageRoutes } from './usage.ts';
import { webhookRoutes } from './webhooks.ts';
import { workspaceRoutes } from './workspaces.ts';

export const routeGroups = {
  'Signing in': authRoutes,
  Account: accountRoutes,
  Workspaces: { ...workspaceRoutes, ...teammateRoutes },
  Notifications: { ...notificationRoutes, ...pushRoutes },
  Dashboard: { ...dashboardRoutes, ...needsYouRoutes },
  Inbox: inboxRoutes,
  Analytics: analyticsRoutes,
  Reports: reportRoutes,
  Platforms: { ...platformRoutes, ...connectLinkRoutes, ...postingChoiceRoutes },
  Media: mediaRoutes,
  Brand: brandRoutes,
  Products: productRoutes,
  Sales: { ...salesRoutes, ...shopRoutes },
  Generation: generationRoutes,
  Runs: { ...runRoutes, ...ideaRoutes },
  Campaigns: campaignRoutes,
  Posters: posterRoutes,
  Posts: { ...postRoutes, ...deliveryRoutes, ...replaceRoutes },
  'Posting again': againRoutes,
  'WhatsApp Status': reminderRoutes,
  Approvals: approvalRoutes,
  'Ready answers': answerRoutes,
  Composing: composerRoutes,
  Calendar: { ...calendarRoutes, ...slotRoutes },
  Import: importRoutes,
  Keys: { ...keyRoutes, ...oauthRoutes },
  Webhooks: webhookRoutes,
  Billing: { ...billingRoutes, ...usageRoutes },
  Support: supportRoutes,
  'Operator console': { ...adminRoutes, ...adminInboxRoutes, ...aiRoutes },
  Site: { ...siteRoutes, ...operationRoutes },
};

type Merged<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

export type Contract = Merged<(typeof routeGroups)[keyof typeof routeGroups]>;
export type RouteKey = keyof Contract;

export const ROUTES = Object.assign({}, ...Object.values(routeGroups)) as Contract;

type Part = 'params' | 'query' | 'body' | 'output';

/** A part of a route as its sender writes it. */
export type Sent<Key extends RouteKey, Name extends Part> =
  Contract[Key] extends Record<Name, infer Schema> ? z.input<Schema> : undefined;

/** A part of a route as its receiver gets it, with defaults filled in. */
export type Received<Key extends RouteKey, Name extends Part> =
  Contract[Key] extends Record<Name, infer Schema> ? z.output<Schema> : undefined;
