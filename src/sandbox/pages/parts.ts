import type { FastifyRequest } from 'fastify';
import { paramsOf, textOf } from '../core/request.ts';
import { nairobiTime } from '../core/time.ts';
import type { World } from '../core/world.ts';
import type { Account } from '../networks/profiles.ts';
import { html, type Html } from './html.ts';
import { avatarPath } from './paths.ts';

const PAGE_SIZE = 30;

export function accountLabel(world: World, account: Account, detail = `@${account.handle}`): Html {
  return html`<img src="${avatarPath(world, account)}" alt="" width="40" height="40" />
    <span><strong>${account.name}</strong> <span class="muted">${detail}</span></span>`;
}

export function timeLabel(time: number): Html {
  const iso = new Date(time).toISOString();
  return html`<time datetime="${iso}">${nairobiTime(time).slice(0, 16).replace('T', ' ')} EAT</time>`;
}

export function shillings(amount: number): string {
  return `KES ${amount.toLocaleString('en', { minimumFractionDigits: Number.isInteger(amount) ? 0 : 2 })}`;
}

export function counted(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Shows the part of a list that `?page=` names, then a link to the next part. */
export function pagedList<Item>(request: FastifyRequest, items: Item[], show: (item: Item) => Html): Html {
  const params = paramsOf(request);
  const page = Math.max(1, Math.trunc(Number(textOf(params, 'page'))) || 1);
  const next = new URLSearchParams({ page: String(page + 1) });
  const key = textOf(params, 'key');
  if (key) next.set('key', key);
  const older = items.length > page * PAGE_SIZE && html`<a class="link" href="?${next.toString()}">Older</a>`;
  return html`${items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(show)}${older}`;
}
