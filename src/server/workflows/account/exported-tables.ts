import { againExported } from '../../features/again/exported.ts';
import { analyticsExported } from '../../features/analytics/exported.ts';
import { answersExported } from '../../features/answers/exported.ts';
import { approvalsExported } from '../../features/approvals/exported.ts';
import { billingExported } from '../../features/billing/exported.ts';
import { brandExported } from '../../features/brand/exported.ts';
import { campaignsExported } from '../../features/campaigns/exported.ts';
import { channelsExported } from '../../features/channels/exported.ts';
import { composerExported } from '../../features/composer/exported.ts';
import { eventsExported } from '../../features/events/exported.ts';
import { identityExported } from '../../features/identity/exported.ts';
import { importsExported } from '../../features/imports/exported.ts';
import { inboxExported } from '../../features/inbox/exported.ts';
import { keysExported } from '../../features/keys/exported.ts';
import { mediaExported } from '../../features/media/exported.ts';
import { notificationsExported } from '../../features/notifications/exported.ts';
import { oauthExported } from '../../features/oauth/exported.ts';
import { postersExported } from '../../features/posters/exported.ts';
import { postsExported } from '../../features/posts/exported.ts';
import { productsExported } from '../../features/products/exported.ts';
import { reportsExported } from '../../features/reports/exported.ts';
import { rewordingExported } from '../../features/rewording/exported.ts';
import { runsExported } from '../../features/runs/exported.ts';
import { salesExported } from '../../features/sales/exported.ts';
import { slotsExported } from '../../features/slots/exported.ts';
import { supportExported } from '../../features/support/exported.ts';
import { teamExported } from '../../features/team/exported.ts';
import { webhooksExported } from '../../features/webhooks/exported.ts';
import { workspacesExported } from '../../features/workspaces/exported.ts';

export const EXPORTED_TABLES = [
  ...againExported,
  ...analyticsExported,
  ...answersExported,
  ...approvalsExported,
  ...billingExported,
  ...brandExported,
  ...campaignsExported,
  ...channelsExported,
  ...eventsExported,
  ...identityExported,
  ...inboxExported,
  ...keysExported,
  ...mediaExported,
  ...notificationsExported,
  ...oauthExported,
  ...postersExported,
  ...postsExported,
  ...slotsExported,
  ...composerExported,
  ...importsExported,
  ...productsExported,
  ...reportsExported,
  ...rewordingExported,
  ...runsExported,
  ...salesExported,
  ...supportExported,
  ...teamExported,
  ...webhooksExported,
  ...workspacesExported,
];
