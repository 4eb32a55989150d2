import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text/words.ts';
import { notFound } from '../../infra/errors.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { startAnswering } from './answering.ts';
import { changeItem } from './change-item.ts';
import { listItems, readConversation } from './list-items.ts';
import { postPicture } from './post-picture.ts';
import { refreshInbox } from './reading/refresh-inbox.ts';
import { replyToItem } from './replies/reply-to-item.ts';
import { changeSettings, readSettings } from './settings.ts';
import { viewItem } from './view-items.ts';

const REPLY_NEWS = {
  sent: 'Reply sent.',
  sending: 'Your reply is on its way. You will be told if it does not arrive.',
  unconfirmed: 'Your reply may not have arrived. Look on the network before you send it again.',
  failed: 'Your reply was not sent.',
};

export function inboxHandlers(services: Services) {
  return {
    'GET /api/inbox': ({ actor, query }) => listItems(services, actor, query),

    async 'POST /api/inbox/refresh'({ actor }) {
      const { added, unread } = await refreshInbox(services, actor);
      const missed = unread.map(
        ({ name, network }) => `${name} on ${NETWORK_NAMES[network].short} could not be read now.`,
      );
      return {
        ...done([added > 0 ? `${countOf(added, 'new item')}.` : 'Nothing new.', ...missed].join(' ')),
        added,
      };
    },

    'GET /api/inbox/settings': ({ actor }) => readSettings(services, actor),

    async 'PUT /api/inbox/settings'({ actor, body }) {
      await changeSettings(services, actor, body);
      return readSettings(services, actor);
    },

    'GET /api/inbox/:id': ({ actor, params }) => readConversation(services, actor, params.id),

    async 'PUT /api/inbox/:id'({ actor, params, body }) {
      await changeItem(services, actor, params.id, body);
      return { item: await viewItem(services, actor, params.id) };
    },

    async 'POST /api/inbox/:id/answering'({ actor, params }) {
      await startAnswering(services, actor, params.id);
      return { item: await viewItem(services, actor, params.id) };
    },

    async 'POST /api/inbox/:id/reply'({ actor, params, body }) {
      const { id } = await replyToItem(services, actor, params.id, body);
      const item = await viewItem(services, actor, params.id);
      const reply = item.replies.find((one) => one.id === id);
      if (!reply) throw notFound('That reply');
      return { ...done(REPLY_NEWS[reply.state]), reply, item };
    },

    async 'GET /api/inbox/posts/:id/picture'({ actor, params, reply }) {
      const picture = await postPicture(services, actor, params.id);
      return reply.type('image/webp').header('cache-control', 'private, max-age=86400').send(picture);
    },
  } satisfies Partial<Handlers>;
}
