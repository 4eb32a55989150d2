import { listOf } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { decoded, requirePageToken, requireScopes, type Call, type GraphNode } from './graph/call.ts';
import { invalidParameter } from './graph/errors.ts';

type Subscription = { clientId: string; fields: string[] };

const MESSAGING_FIELDS = `messages message_echoes message_reactions message_reads message_deliveries
  message_edits messaging_postbacks messaging_referrals standby`.split(/\s+/);
const FIELDS = ['feed', 'mention', ...MESSAGING_FIELDS];

const table = (world: World) => world.journal.table<Subscription[]>('meta.subscriptions');

export function subscriptionsOf(world: World, page: Account): Subscription[] {
  return table(world).get(page.id) ?? [];
}

export function subscriptionEdges(call: Call, page: Account): GraphNode {
  const { world, clientId } = call;
  const current = () => {
    requirePageToken(call, 'pages_manage_metadata');
    return subscriptionsOf(world, page);
  };
  const others = () => current().filter((subscription) => subscription.clientId !== clientId);
  return {
    'GET subscribed_apps': () => ({
      data: current().map(({ clientId: id, fields }) => ({ id, name: id, subscribed_fields: fields })),
    }),
    'POST subscribed_apps'() {
      table(world).put(page.id, [...others(), { clientId, fields: readFields(call) }]);
      return { success: true };
    },
    'DELETE subscribed_apps'() {
      table(world).put(page.id, others());
      return { success: true };
    },
  };
}

function readFields(call: Call): string[] {
  const given = call.params.subscribed_fields;
  const list =
    typeof given === 'string' && given.startsWith('[') ? decoded(given, 'subscribed_fields') : given;
  const fields = Array.isArray(list) ? list.map(String) : listOf(call.params, 'subscribed_fields');
  if (fields.length === 0) throw invalidParameter('The parameter subscribed_fields is required');
  if (fields.some((field) => !FIELDS.includes(field))) {
    throw invalidParameter(`Param subscribed_fields must be one of {${FIELDS.join(', ')}}`);
  }
  if (fields.some((field) => MESSAGING_FIELDS.includes(field))) requireScopes(call, 'pages_messaging');
  return fields;
}
