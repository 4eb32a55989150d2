import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '../../src/cli/serve.ts';
import { MINUTE } from '../../src/domain/time/durations.ts';
import type { OnStop } from '../../src/server/infra/cleanup.ts';
import { readConfig } from '../../src/server/infra/config.ts';
import { createLog } from '../../src/server/infra/log.ts';
import { newUser } from '../../tests/support/client.ts';
import { newInstall } from '../../tests/support/install.ts';
import { jobControls } from '../../tests/support/jobs.ts';
import { photo } from '../../tests/support/pictures.ts';
import type { Person, Server } from './server.ts';

type Product = Awaited<ReturnType<typeof startProduct>>;
export type Owner = Awaited<ReturnType<Product['newOwner']>>;

/** What each group of checks is given. */
export interface Rig {
  server: Server;
  product: Product;
  check: (name: string, work: () => Promise<void>) => Promise<void>;
}

const PAGE = `<!doctype html><title>Honey</title><meta property="og:title" content="Asali &amp; nta">
<meta property="og:description" content="From Kitui 🐝"><meta property="og:image" content="/jar.jpg">`;

/** Chapisha, with no worker and a clock that can be put forward, so that no check waits for a retry. */
export async function startProduct(server: Server, onStop: OnStop) {
  const shop = await startShop(onStop);
  const install = await newInstall();
  onStop(install.remove);
  const settings = { HOST: '127.0.0.1', BILLING: 'off', BLUESKY_URL: server.proxy.origin };
  const config = readConfig({ ...install.env, ...settings, TRUSTED_MEDIA_ORIGINS: shop });
  assert.equal(config.BLUESKY_URL, server.proxy.origin, "The client would call Bluesky's public server.");
  let ahead = 0;
  const clock = () => new Date(Date.now() + ahead);
  const { origin, services, stop } = await serve(
    { config, clock, log: createLog('error') },
    { worker: false },
  );
  onStop(stop);

  /** A user with a workspace of their own, who has yet to connect this person's account. */
  async function newOwner(person: Person) {
    const user = await newUser(origin);
    const headers = { cookie: user.cookie };

    /** Fills in the form. Gives the words of the page that comes back, or undefined once it is connected. */
    async function connect(typed = {}): Promise<string | undefined> {
      const body = { platform: 'Bluesky', kind: 'real' };
      const { authorizeUrl } = await user.call('POST /api/platforms/connect', { body });
      const form = await (await fetch(authorizeUrl, { headers })).text();
      const [, state] = /name="state" value="([^"]+)"/.exec(form);
      const { handle, password } = person;
      const answer = await fetch(`${origin}/add-account/bluesky`, {
        method: 'POST',
        redirect: 'manual',
        headers,
        body: new URLSearchParams({ state, handle, password, server: '', ...typed }),
      });
      if (answer.status === 303) return undefined;
      return /Nothing was connected\.(.*?)<form/s.exec(await answer.text())[1].replace(/<[^>]*>/g, '');
    }

    /** Sends what is due of a post, and gives its delivery. */
    async function send(id: string) {
      const { post } = await user.call('POST /api/posts/execute/:id', { params: { id } });
      return { ...post.deliveries[0], postId: id };
    }
    async function attempt(text: string, more = {}) {
      const { id } = await user.save({ platform: 'Bluesky', text, scheduledTime: 'now', ...more });
      const delivery = await send(id);
      if (delivery.state !== 'sending') return delivery;
      // A lost call counts as absent only once it has had three minutes to land.
      ahead += 4 * MINUTE;
      return send(id);
    }

    return {
      ...user,
      person,
      connect,
      attempt,
      /** Moves the clock to the delivery's next try, and makes it. */
      tryAgain({ postId, nextAttemptAt }) {
        ahead += Math.max(0, Date.parse(nextAttemptAt) - clock().getTime());
        return send(postId);
      },
      /** Gives the post's one record, as the PDS lists it. */
      async publish(text: string, more = {}) {
        const delivery = await attempt(text, more);
        assert.deepEqual([delivery.state, delivery.problem, delivery.warning], ['published', null, null]);
        const copies = await person.copiesOf(text);
        assert.deepEqual(
          copies.map(({ uri }) => uri),
          [delivery.remoteId],
        );
        return { ...copies[0], delivery };
      },
      remove: ({ id }) => user.call('DELETE /api/deliveries/:id/published', { params: { id } }),
    };
  }

  return {
    shop,
    newOwner,
    async connectedOwner(name: string) {
      const owner = await newOwner(await server.newPerson(name));
      assert.equal(await owner.connect(), undefined);
      return owner;
    },
    advance: (milliseconds: number) => void (ahead += milliseconds),
    ...jobControls(() => services),
  };
}

/** The only page that a post's link may name, since the client fetches it. */
async function startShop(onStop: OnStop) {
  const jar = await photo();
  const shop = createServer(({ url }, response) =>
    url === '/jar.jpg'
      ? response.writeHead(200, { 'content-type': 'image/jpeg' }).end(jar)
      : response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(PAGE),
  );
  await once(shop.listen(0, '127.0.0.1'), 'listening');
  onStop(async () => shop.close().closeAllConnections());
  return `http://127.0.0.1:${(shop.address() as AddressInfo).port}`;
}
