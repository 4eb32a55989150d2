import { z } from 'zod';
import { byId, requiredText } from './fields.ts';
import { MAX_COMMENT_LENGTH, postOptions, threadParts } from './post-options.ts';
import { changed, editedVersion, postText } from './posts.ts';
import type { Routes } from './route.ts';

export const deliveryRoutes = {
  'POST /api/deliveries/:id/resolve': {
    summary: 'Settle an unconfirmed delivery after looking on the network',
    access: 'editor',
    scope: 'publish',
    params: byId,
    body: z.object({ verdict: z.enum(['it-is-there', 'send-again']) }),
    output: changed,
  },
  'POST /api/deliveries/:id/thread': {
    summary: 'Change the unsent parts of a thread that stopped, and send them',
    access: 'editor',
    scope: 'publish',
    params: byId,
    body: z.object({
      version: editedVersion,
      thread: threadParts.describe('All the parts that follow the first, with the live ones as they are.'),
    }),
    output: changed,
  },
  'POST /api/deliveries/:id/comment': {
    summary: 'Send a first comment that was refused or is not confirmed, in these words',
    access: 'editor',
    scope: 'publish',
    params: byId,
    body: z.object({ version: editedVersion, text: requiredText('The comment', MAX_COMMENT_LENGTH) }),
    output: changed,
  },
  'PUT /api/deliveries/:id/published': {
    summary: "Change a published post's text or title on one account, where its network allows it",
    access: 'editor',
    scope: 'publish',
    params: byId,
    body: z.object({ version: editedVersion, text: postText.optional(), title: postOptions.shape.title }),
    output: changed,
  },
  'DELETE /api/deliveries/:id/published': {
    summary: 'Delete a published post from one account, where its network allows it. Safe to repeat',
    access: 'editor',
    scope: 'publish',
    params: byId,
    output: changed,
  },
} as const satisfies Routes;
