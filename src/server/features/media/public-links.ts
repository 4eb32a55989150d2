import type { FastifyReply } from 'fastify';
import { after, DAY } from '../../../domain/time/durations.ts';
import { notFound } from '../../infra/errors.ts';
import { sameToken } from '../../infra/tokens.ts';
import type { Services } from '../services.ts';
import { conversionKey } from './convert-video.ts';
import { sendFile } from './files.ts';
import { redeemTicket } from './link-tickets.ts';
import { getMedia, type Media } from './media.ts';
import { sendOriginal } from './original.ts';
import { renditionKey, renditionName, type Rendition } from './renditions.ts';

// Meta asks that a file stay reachable for a day.
const LINK_LIFE = 2 * DAY;
// The signed name says which file is meant. The extension is only for networks that go by it.
const [ORIGINAL, CONVERTED] = ['original', 'converted-'];

/** The path at which anyone who is told it can fetch a rendition, until it expires or its ticket is withdrawn. */
export function publicPath(services: Services, item: Media, rendition: Rendition, ticket?: string): string {
  return `${signedPath(services, item, renditionName(rendition), ticket)}.jpg`;
}

/** The same for a video, or for the converted copy of it that has this name. */
export function publicVideoPath(services: Services, item: Media, conversion?: string): string {
  if (conversion) return `${signedPath(services, item, `${CONVERTED}${conversion}`)}.mp4`;
  return `${signedPath(services, item, ORIGINAL)}.${item.mimeType.replace(/^\w+\//, '').replace('quicktime', 'mov')}`;
}

function signedPath({ vault, clock }: Services, item: Media, name: string, ticket?: string): string {
  const terms = [after(clock(), LINK_LIFE).getTime(), ticket].filter(Boolean).join('_');
  const claim = [item.workspaceId, item.id, name, terms].join('.');
  return `/m/${claim}.${vault.sign(`media:${claim}`)}`;
}

export async function sendPublicFile(
  { db, storage, vault, clock }: Services,
  reply: FastifyReply,
  link: string,
): Promise<FastifyReply> {
  const [workspaceId = '', id = '', name = '', terms = '', signature = ''] = link.split('.');
  const genuine = sameToken(signature, vault.sign(`media:${[workspaceId, id, name, terms].join('.')}`));
  const [expiry, ticket] = terms.split('_');
  if (!genuine || Number(expiry) < clock().getTime()) throw notFound('That file');
  if (ticket && !(await redeemTicket(db, ticket))) throw notFound('That file');
  if (name !== ORIGINAL && !name.startsWith(CONVERTED))
    return sendFile(storage, reply, renditionKey({ workspaceId, id }, name), 'image/jpeg');

  const item = await getMedia(db, workspaceId, id);
  return name === ORIGINAL
    ? sendOriginal(storage, reply, item)
    : sendFile(storage, reply, conversionKey(item, name.slice(CONVERTED.length)), 'video/mp4');
}
