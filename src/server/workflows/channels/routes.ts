import type { ConnectFailure } from '../../../domain/networks/connect-failures.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { beginConnect, offeredAccounts, viewOffer } from '../../features/channels/connect-attempts.ts';
import { findPlaces, readPostingChoices } from '../../features/channels/posting-choices.ts';
import { done, type Handlers } from '../../features/handlers.ts';
import { identify } from '../../features/identity/identify.ts';
import { pickPlatforms } from '../../features/plan-limits/fit-to-plan.ts';
import type { Services } from '../../features/services.ts';
import { AppError } from '../../infra/errors.ts';
import { browserOrigin } from '../../infra/http/origins.ts';
import { isClientState, returnByLink } from './connect-by-link.ts';
import { connectChosen, finishConnect } from './connect-channels.ts';
import { browserOf } from './connect-link-routes.ts';
import { disconnectChannels } from './disconnect-channels.ts';
import { listPlatforms } from './list-platforms.ts';

const SHOWN_REFUSALS: Record<string, ConnectFailure> = { plan_limit: 'plan', email_unconfirmed: 'email' };

export function platformHandlers(services: Services) {
  const { config } = services;

  return {
    'GET /api/platforms': ({ actor }) => listPlatforms(services, actor),

    async 'POST /api/platforms/connect'({ actor, body, request }) {
      const authorizeUrl = await beginConnect(services, actor, body, browserOrigin(config, request));
      return {
        ...done(`Continue on ${NETWORK_NAMES[body.platform].short} to finish connecting.`),
        authorizeUrl,
      };
    },

    async 'GET /api/twitter/auth/twitter'({ actor, request, reply }) {
      try {
        return reply.redirect(
          await beginConnect(services, actor, { platform: 'x' }, browserOrigin(config, request)),
        );
      } catch (error) {
        // A browser comes here by a link, and would show the refusal as bare JSON.
        const reason = error instanceof AppError && SHOWN_REFUSALS[error.code];
        if (!reason || !request.headers.accept?.includes('text/html')) throw error;
        return reply.redirect(`/manageplatforms?failed=x&reason=${reason}`);
      }
    },

    async 'GET /api/platforms/callback/:network'({ params, query, request, reply }) {
      if (isClientState(query.state))
        return reply.redirect(await returnByLink(services, browserOf(request), { ...params, ...query }));
      const result = await finishConnect(services, {
        ...params,
        ...query,
        session: await identify(services, request, reply),
      });
      return reply.redirect(`/manageplatforms?${new URLSearchParams(result).toString()}`);
    },

    async 'GET /api/platforms/choices/:id'({ actor, params }) {
      const { attempt, offers } = await offeredAccounts(services, actor, params.id);
      return { network: attempt.network, accounts: offers.map(viewOffer) };
    },

    async 'POST /api/platforms/choices/:id'({ actor, params, body }) {
      const { networks, leftOut } = await connectChosen(services, actor, params.id, body.accountIds);
      const names = networks.map((network) => NETWORK_NAMES[network].card).join(' and ');
      return { ...done(`${names} connected successfully!`), connected: networks, leftOut: leftOut ?? null };
    },

    'GET /api/channels/:id/posting-choices': ({ actor, params }) =>
      readPostingChoices(services, actor, params.id),

    'GET /api/channels/:id/places': ({ actor, params, query }) =>
      findPlaces(services, actor, params.id, query.search ?? ''),

    async 'PUT /api/platforms/active'({ actor, body }) {
      await pickPlatforms(services, actor.workspace.id, body.platforms);
      return done('Your active platforms are saved.');
    },

    async 'POST /api/platforms/disconnect'({ actor, body }) {
      const heldPosts = await disconnectChannels(services, actor.workspace.id, body.platform, body.channelId);
      return { ...done(`${NETWORK_NAMES[body.platform].card} disconnected successfully!`), heldPosts };
    },
  } satisfies Partial<Handlers>;
}
