import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { countUnread, listNotices, markAllRead, markRead } from './read-notices.ts';

export const noticeHandlers = (services: Services) =>
  ({
    'GET /api/notices': ({ actor, query }) => listNotices(services.db, actor, query),

    'GET /api/notices/unread': ({ actor }) => countUnread(services.db, actor),

    async 'POST /api/notices/read'({ actor, query }) {
      await markAllRead(services, actor, query);
      return done('All notices are marked as read.');
    },

    async 'POST /api/notices/:id/read'({ actor, params }) {
      await markRead(services, actor, params.id);
      return done('The notice is marked as read.');
    },
  }) satisfies Partial<Handlers>;
