import { after, DAY } from '../../../domain/time/durations.ts';
import { notFound } from '../../infra/errors.ts';
import { sameToken } from '../../infra/tokens.ts';
import type { Services } from '../services.ts';
import type { Media } from './media.ts';
import { renditionKey, renditionName, type Rendition } from './renditions.ts';

// Meta asks that an image stay reachable for a day.
const LINK_LIFE = 2 * DAY;

/** The path at which anyone who is told it can fetch a rendition, until it expires. */
export function publicPath({ vault, clock }: Services, item: Media, rendition: Rendition): string {
  const claim = [
    item.workspaceId,
    item.id,
    renditionName(rendition),
    after(clock(), LINK_LIFE).getTime(),
  ].join('.');
  return `/m/${claim}.${vault.sign(`media:${claim}`)}.jpg`;
}

export function keyOfPublicLink({ vault, clock }: Services, link: string): string {
  const [workspaceId = '', id = '', name = '', expiry = '', signature = ''] = link.split('.');
  const genuine = sameToken(signature, vault.sign(`media:${[workspaceId, id, name, expiry].join('.')}`));
  if (!genuine || Number(expiry) < clock().getTime()) throw notFound('That file');
  return renditionKey({ workspaceId, id }, name);
}
