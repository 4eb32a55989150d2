import { findAccount } from '../../core/accounts.ts';
import { count } from '../../core/counters.ts';
import { removeApp } from '../../core/grants.ts';
import { PERSON_NAME } from './accounts.ts';
import { PAGE_FIELDS } from './facebook/fields.ts';
import type { Call, GraphNode } from './graph/call.ts';
import { invalidParameter } from './graph/errors.ts';
import { viewer } from './graph/fields.ts';
import { paged } from './graph/paging.ts';

export function findPerson(call: Call, id: string): GraphNode | undefined {
  const { world, token } = call;
  if (token ? id !== token.personId : !/^1023\d{13}$/.test(id)) return undefined;
  if (token?.kind === 'page') throw invalidParameter('This call needs a user access token');
  const scopes = token?.scopes ?? [];

  return {
    GET: () => viewer(call, { id: () => id, name: () => PERSON_NAME }, 'id,name')(id),
    'GET accounts'() {
      const pageIds = scopes.includes('pages_show_list') ? (token?.pageIds ?? []) : [];
      const shared = pageIds.flatMap((pageId) => findAccount(world, 'facebook', pageId) ?? []);
      return paged(call, shared, viewer(call, PAGE_FIELDS, 'id,name,access_token,category,tasks'));
    },
    'GET businesses': () => ({ data: [] }),
    'GET permissions': () => ({ data: scopes.map((permission) => ({ permission, status: 'granted' })) }),
    'DELETE permissions'() {
      count(world, 'facebook.revoke');
      removeApp(world, id, call.clientId);
      return { success: true };
    },
  };
}
