import { z } from 'zod';
import { MAIL_TOPICS } from '../domain/team/account.ts';
import { currentPassword, email, laterPassword } from './auth.ts';
import { byId, done, id, instant, requiredText } from './fields.ts';
import type { Routes } from './route.ts';

const mailTopic = z.enum(MAIL_TOPICS);
const mailChoices = z.record(mailTopic, z.boolean());
const byToken = z.object({ token: z.string() });

export const accountRoutes = {
  'PUT /api/account/time-zone': {
    summary: 'Choose the zone in which times are shown and typed. Scheduled posts keep their moment',
    access: 'editor',
    scope: 'session-only',
    body: z.object({ timeZone: requiredText('Time zone', 64) }),
    output: z.object({ timeZone: z.string() }),
  },
  'PUT /api/account/email': {
    summary: 'Mail a link to a new address, which replaces the old one when the link is opened',
    access: 'self',
    body: z.object({ email, currentPassword: laterPassword }),
    output: done,
  },
  'POST /api/account/email/link': {
    summary: 'Mail another link to the address that waits for confirmation',
    access: 'self',
    output: done,
  },
  'DELETE /api/account/email/pending': {
    summary: 'Take back a change of address that is not yet confirmed',
    access: 'self',
    output: done,
  },
  'GET /api/account/notifications': {
    summary: 'Read which kinds of mail are on',
    access: 'self',
    output: mailChoices,
  },
  'PUT /api/account/notifications': {
    summary: 'Turn kinds of mail on or off. Each change is logged with its wording',
    access: 'self',
    body: z.partialRecord(mailTopic, z.boolean()),
    output: mailChoices,
  },
  'GET /api/unsubscribe/:token': {
    summary: 'Read which kind of mail a link is for. This changes nothing',
    access: 'public',
    params: byToken,
    output: z.object({ topic: mailTopic }),
  },
  'POST /api/unsubscribe/:token': {
    summary: 'Turn that kind of mail off. Mail programs post a form here',
    form: true,
    access: 'public',
    params: byToken,
    output: done,
  },
  'GET /api/account/sessions': {
    summary: 'List up to 50 signed-in devices, this one first',
    access: 'self',
    output: z.array(
      z.object({ id, device: z.string(), current: z.boolean(), createdAt: instant, lastSeenAt: instant }),
    ),
  },
  'DELETE /api/account/sessions/:id': {
    summary: 'Sign one device out',
    access: 'self',
    params: byId,
    output: done,
  },
  'DELETE /api/account/sessions': { summary: 'Sign out everywhere, here too', access: 'self', output: done },
  'GET /api/account/export': {
    summary: "Download all the account's rows and files as a zip",
    access: 'self',
  },
  'POST /api/account/delete': {
    summary: 'Delete the account with its posts and files, and revoke its network tokens',
    access: 'self',
    body: z.object({ password: currentPassword }),
    output: done,
  },
} as const satisfies Routes;
