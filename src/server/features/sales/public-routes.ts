import type { FastifyReply } from 'fastify';
import type { ShopPages } from '../../../contract/shop-page.ts';
import { browserOrigin } from '../../infra/http/origins.ts';
import { loadLinkPages, sendLinkPage, sendScriptlessPage } from '../../infra/http/send-link-page.ts';
import type { Handlers } from '../handlers.ts';
import { sendFile, thumbnailKey } from '../media/files.ts';
import { renderImage } from '../media/renditions.ts';
import { createTurns } from '../media/turns.ts';
import type { Services } from '../services.ts';
import { linkFollower } from './follow-link.ts';
import { readShopPage } from './read-shop-page.ts';
import { getSharingPicture, getShopPicture } from './shop-pictures.ts';

// Private, so that no shared cache goes on showing a picture once its page is withdrawn.
const PICTURE_CACHING = 'private, max-age=86400';
// WhatsApp shows no preview for a picture over 300 kB.
const SHARING = { width: 600, height: 600, fit: 'pad', maxBytes: 250_000 } as const;

/** What a shop's customers reach. No cookie is read or set, and nothing about a visitor is kept. */
export function publicHandlers(services: Services) {
  const follow = linkFollower(services);
  // A limit by visitor would refuse a carrier's customers together. So a crowd waits its turn, behind its own shop,
  // and leaves the database's other connections to the app and to publishing.
  const turns = createTurns({ atOnce: 4, each: 2 });
  const inTurn: typeof turns = (address, work) => turns(address.toLowerCase(), work);
  return {
    async 'GET /go/:code'({ params, request, reply }) {
      const destination = await follow(params.code, request);
      if (!destination) return sendMissing(reply, 'This link no longer works');
      return reply.header('x-robots-tag', 'noindex').redirect(destination);
    },

    async 'GET /shop/:address'({ params: { address }, query, request, reply }) {
      const origin = browserOrigin(services.config, request);
      const shop = await inTurn(address, () => readShopPage(services, { origin, address }, query));
      if (!shop) return sendMissing(reply, 'There is no shop at this address');
      return sendScriptlessPage(reply, (await loadLinkPages<ShopPages>()).drawShop(shop));
    },

    async 'GET /shop/:address/pictures/:id'({ params: { address, id }, reply }) {
      const picture = await inTurn(address, () => getShopPicture(services, address, id));
      return sendFile(services.storage, reply, thumbnailKey(picture), 'image/webp', PICTURE_CACHING);
    },

    async 'GET /shop/:address/sharing.jpg'({ params: { address }, reply }) {
      const picture = await inTurn(address, () => getSharingPicture(services, address));
      const jpeg = await renderImage(services.storage, picture, SHARING);
      return reply.type('image/jpeg').header('cross-origin-resource-policy', 'cross-origin').send(jpeg);
    },
  } satisfies Partial<Handlers>;
}

async function sendMissing(reply: FastifyReply, title: string) {
  const { drawShopMessage } = await loadLinkPages<ShopPages>();
  const advice = 'Check that it was copied whole, or message the business where you found it.';
  return sendLinkPage(reply.status(404), drawShopMessage(title, advice));
}
