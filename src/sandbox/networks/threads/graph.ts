import type { FastifyInstance } from 'fastify';
import { entryOf, paramsOf } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import { admit, viewer, type Call } from './call.ts';
import { containers, createContainer, readContainer } from './containers.ts';
import { conversationOf, findEntry, repliesTo, type Entry } from './entries.ts';
import { missingObject } from './errors.ts';
import { ACCOUNT_FIELDS, ENTRY_FIELDS } from './fields.ts';
import { accountInsights, postInsights } from './insights.ts';
import { publishingLimit } from './limits.ts';
import { listMentions, listOwnReplies, listPosts, listReplies, manageReply } from './lists.ts';
import { countPublishing, deleteEntry, publishContainer } from './publish.ts';

const ACCOUNT_ACTIONS: Record<string, (call: Call) => unknown> = {
  GET: (call) => viewer(call, ACCOUNT_FIELDS)(call.account),
  'GET threads': listPosts,
  'GET replies': listOwnReplies,
  'GET mentions': listMentions,
  'GET threads_insights': accountInsights,
  'GET threads_publishing_limit': publishingLimit,
  'POST threads': createContainer,
  'POST threads_publish': publishContainer,
};

const ENTRY_ACTIONS: Record<string, (call: Call, entry: Entry) => unknown> = {
  GET: (call, entry) => viewer(call, ENTRY_FIELDS)(entry),
  'GET replies': (call, entry) => listReplies(call, entry, repliesTo),
  'GET conversation': (call, entry) => listReplies(call, entry, conversationOf),
  'GET insights': postInsights,
  'POST manage_reply': manageReply,
  DELETE: deleteEntry,
};

export function serveGraph(app: FastifyInstance, world: World): void {
  app.route<{ Params: { id: string; edge?: string } }>({
    method: ['GET', 'POST', 'DELETE'],
    url: '/v1.0/:id/:edge?',
    handler(request, reply) {
      const { id, edge = '' } = request.params;
      const action = `${request.method} ${edge}`.trim();
      if (action === 'POST threads_publish') countPublishing(world, paramsOf(request));
      const answer = perform(admit(world, reply), id, action);
      if (!answer) throw missingObject(id);
      return answer;
    },
  });
}

/** Gives nothing if the object is not the account's, or has no such action. */
function perform(call: Call, id: string, action: string): unknown {
  const { world, account } = call;
  if (id === 'me' || id === account.id) return entryOf(ACCOUNT_ACTIONS, action)?.(call);
  const container = containers(world).get(id);
  if (container?.account.id === account.id && action === 'GET') return readContainer(call, container);
  const entry = findEntry(world, account, id);
  return entry && entryOf(ENTRY_ACTIONS, action)?.(call, entry);
}
