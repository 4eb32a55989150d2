import type { FastifyInstance } from 'fastify';
import { namedAccounts } from '../core/accounts.ts';
import type { World } from '../core/world.ts';
import { NETWORKS, PROFILES, type Account } from '../networks/profiles.ts';
import { html } from './html.ts';
import { sendPage } from './layout.ts';
import { accountLabel, counted } from './parts.ts';
import { feedPath } from './paths.ts';

export function serveHome(app: FastifyInstance, world: World): void {
  const feedLink = (account: Account) => {
    const detail = `@${account.handle} · ${counted(world.posts.newestOf(account).length, 'post')}`;
    return html`<a class="row" href="${feedPath(world, account)}"
      >${accountLabel(world, account, detail)}</a
    >`;
  };

  app.get('/', (_request, reply) => {
    const sections = NETWORKS.map(
      (network) =>
        html`<section class="card">
          <h2>${PROFILES[network].name}</h2>
          ${namedAccounts(network).map(feedLink)}
        </section>`,
    );
    const content = html`<p>
        Connect one of these sample accounts, publish to it, and see the post in its feed. There you can also
        comment and send messages as a visitor.
      </p>
      ${sections}
      <section class="card">
        <h2>Mail</h2>
        <a class="link" href="${world.root}/mail">Open the inbox</a>
      </section>`;
    return sendPage(world, reply, 'Simulated networks', content);
  });
}
