import { done, type Handlers } from '../../features/handlers.ts';
import { markOnline } from '../../features/identity/operators/operators.ts';
import type { Services } from '../../features/services.ts';
import { asSupport, closeChat, markChatRead, readChat, sendInChat } from '../../features/support/chat.ts';
import { closeMessage, deleteMessage, readMessage, replyToMessage } from '../../features/support/messages.ts';
import { sendCsv } from '../../infra/http/send-csv.ts';
import { listAudit } from './audit-trail.ts';
import { setCaps, viewCosts } from './costs.ts';
import { grantByHand, listCustomers, readCustomer, vouchByHand } from './customers.ts';
import { countWaiting, listInbox } from './inbox.ts';
import { acceptByHand, exportPayments, listPayments, PAYMENT_COLUMNS } from './payments.ts';
import { takeDownByHand } from './shops.ts';
import { readStatus } from './status.ts';

export function consoleHandlers(services: Services) {
  const { db } = services;

  return {
    'GET /api/admin/status': () => readStatus(services),
    'GET /api/admin/audit': ({ query }) => listAudit(db, query.page, query.customer),

    'GET /api/admin/customers': ({ query }) => listCustomers(services, query),
    'GET /api/admin/customers/:id': ({ params }) => readCustomer(services, params.id),
    'POST /api/admin/customers/:id/plan': async ({ actor, params, body }) =>
      done(`They now have ${await grantByHand(services, actor.userId, params.id, body)}.`),

    async 'POST /api/admin/customers/:id/vouch'({ actor, params }) {
      await vouchByHand(services, actor.userId, params.id);
      return done('They can now pay, and use AI and X.');
    },

    async 'PUT /api/admin/shops/:id'({ actor, params, body }) {
      await takeDownByHand(services, actor.userId, params.id, body.takenDown);
      return done(body.takenDown ? 'The shop is taken down.' : 'They can publish it again.');
    },

    'GET /api/admin/payments': ({ query }) => listPayments(db, query),
    async 'GET /api/admin/payments.csv'({ actor, query, reply }) {
      const rows = await exportPayments(services, actor.userId, query);
      return sendCsv(reply, `payments-${query.month ?? 'all'}`, PAYMENT_COLUMNS, rows);
    },
    async 'POST /api/admin/payments/:id/accept'({ actor, params, body }) {
      await acceptByHand(services, actor.userId, params.id, body);
      return done('The payment is accepted, and its receipt issued.');
    },

    'GET /api/admin/costs': ({ query }) => viewCosts(services, query.month),
    async 'PUT /api/admin/caps'({ actor, body }) {
      await setCaps(services, actor.userId, body);
      return done('The caps are saved.');
    },

    async 'GET /api/admin/waiting'({ actor }) {
      await markOnline(services, actor.userId);
      return { waiting: await countWaiting(db) };
    },
    'GET /api/admin/inbox': ({ query }) => listInbox(db, query.page),

    'GET /api/admin/messages/:id': ({ params }) => readMessage(db, params.id),
    async 'POST /api/admin/messages/:id/replies'({ params, body }) {
      await replyToMessage(services, params.id, body.text);
      return done('Your reply was sent.');
    },
    async 'POST /api/admin/messages/:id/close'({ params }) {
      await closeMessage(db, params.id);
      return done('The message is marked as done.');
    },
    async 'DELETE /api/admin/messages/:id'({ actor, params }) {
      await deleteMessage(services, params.id, actor.userId);
      return done('The message is deleted.');
    },

    'GET /api/admin/chats/:id': async ({ params, query }) =>
      readChat(db, await asSupport(db, params.id), query),
    'POST /api/admin/chats/:id': async ({ params, body }) =>
      sendInChat(services, await asSupport(db, params.id), body),
    async 'POST /api/admin/chats/:id/read'({ params, body }) {
      await markChatRead(services, await asSupport(db, params.id), body.upTo);
      return done('The messages are marked as read.');
    },
    async 'POST /api/admin/chats/:id/close'({ params }) {
      await closeChat(db, (await asSupport(db, params.id)).userId);
      return done('The chat is marked as done.');
    },
  } satisfies Partial<Handlers>;
}
