import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { countUnread, listNotices, markAllRead, markRead } from './read-notices.ts';

export const noticeHandlers = (services: Services) =>
  ({
    'GET /api/notices': ({ actor }) => listNotices(services.db, actor),

    'GET /api/notices/unread': ({ actor }) => countUnread(services.db, actor),

    async 'POST /api/notices/read'({ actor }) {
      await markAllRead(services, actor);
      return done('All notices are marked as read.');
    },

    async 'POST /api/notices/:id/read'({ actor, params }) {
      await markRead(services, actor, params.id);
      return done('The notice is marked as read.');
    },
  }) satisfies Partial<Handlers>;
