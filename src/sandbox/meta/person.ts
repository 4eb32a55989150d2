import { count } from '../core/counters.ts';
import { PAGES, PERSON } from './accounts.ts';
import { PAGE_FIELDS } from './facebook/fields.ts';
import { removeApp } from './grants.ts';
import type { Call, GraphNode } from './graph/call.ts';
import { invalidParameter } from './graph/errors.ts';
import { viewer } from './graph/fields.ts';
import { paged } from './graph/paging.ts';

export function findPerson(call: Call, id: string): GraphNode | undefined {
  if (id !== PERSON.id) return undefined;
  const { world, token } = call;
  if (token?.kind === 'page') throw invalidParameter('This call needs a user access token');
  const scopes = token?.scopes ?? [];

  return {
    GET: () => viewer(call, { id: () => PERSON.id, name: () => PERSON.name }, 'id,name')(PERSON),
    'GET accounts'() {
      const shared = PAGES.filter(
        (page) => scopes.includes('pages_show_list') && token?.pageIds.includes(page.id),
      );
      return paged(call, shared, viewer(call, PAGE_FIELDS, 'id,name,access_token,category,tasks'));
    },
    'GET businesses': () => ({ data: [] }),
    'GET permissions': () => ({ data: scopes.map((permission) => ({ permission, status: 'granted' })) }),
    'DELETE permissions'() {
      count(world, 'facebook.revoke');
      removeApp(world, call.clientId);
      return { success: true };
    },
  };
}
