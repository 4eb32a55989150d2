import { z } from 'zod';
import { NETWORKS } from '../domain/networks/network.ts';
import { byId, done, id, network, outlet, platform } from './fields.ts';
import type { Routes } from './route.ts';

const channel = z.object({
  id,
  network,
  name: z.string(),
  handle: z.string().nullable(),
  needsReconnect: z.boolean(),
  heldByPlan: z.boolean().describe("Its platform is beyond the plan's limit, so its posts wait."),
  sandbox: z.boolean(),
  waitingPosts: z.int().describe('Scheduled posts that a disconnect would hold.'),
});
export type ChannelView = z.infer<typeof channel>;

const outletChannel = channel.extend({ network: outlet });
export type OutletChannel = z.infer<typeof outletChannel>;

const service = z.object({
  network,
  mode: z.enum(['live', 'sandbox', 'not-set-up']),
  settings: z.array(z.string()).describe('The settings that make it live.'),
  kinds: z
    .array(z.object({ kind: z.string(), label: z.string() }))
    .describe('What a person chooses between before connecting, such as a real or a simulated account.'),
});
export type NetworkService = z.infer<typeof service>;

const offer = z.object({
  id: z.string(),
  network,
  name: z.string(),
  handle: z.string().nullable(),
  linkedTo: z.string().nullable().describe('The Page that this Instagram account belongs to.'),
});
export type OfferView = z.infer<typeof offer>;

const fromMeta = {
  access: 'public',
  form: true,
  body: z.object({ signed_request: z.string('signed_request is required.').max(4000) }),
} as const;

export const platformRoutes = {
  'GET /api/platforms': {
    summary: 'List connected platforms and their accounts',
    access: 'viewer',
    scope: 'read',
    output: z.object({
      success: z.literal(true),
      platforms: z.array(z.string()),
      channels: z.array(channel),
      reminderChannels: z.array(outletChannel).describe('WhatsApp Status, if added. It is not a platform.'),
      services: z.array(service),
    }),
  },
  'POST /api/platforms/connect': {
    summary: "Begin connecting an account; send the browser to the answer's `authorizeUrl`",
    access: 'editor',
    scope: 'session-only',
    body: z.object({
      platform,
      withLinked: z
        .boolean()
        .default(false)
        .describe("Also connect each Facebook Page's Instagram account, in the same consent."),
      kind: z
        .string()
        .max(20)
        .optional()
        .describe(
          "One of the service's `kinds`. While the sandbox is on, only `real` reaches a real network that needs no setting.",
        ),
    }),
    output: done.extend({ authorizeUrl: z.string() }),
  },
  'GET /api/twitter/auth/twitter': {
    summary: 'Begin connecting an X account, by redirect',
    access: 'editor',
    scope: 'session-only',
  },
  'GET /api/platforms/callback/:network': {
    summary: 'Where a network sends the browser back to',
    access: 'public',
    params: z.object({ network }),
    query: z.object({
      state: z.string().max(500).optional(),
      code: z.string().max(2000).optional(),
      error: z.string().max(200).optional(),
    }),
  },
  'GET /add-account/:network': {
    summary: 'The page that guides a person to their bot token or app password, and asks for it',
    access: 'public',
    params: z.object({ network }),
    query: z.object({ state: z.string().max(500).default('') }),
  },
  'POST /add-account/:network': {
    summary: 'Check the typed credentials with the network, and connect what they open',
    access: 'public',
    form: true,
    params: z.object({ network }),
    body: z.object({ state: z.string().max(500) }).catchall(z.string().max(2000)),
  },
  'GET /api/platforms/choices/:id': {
    summary: 'List the accounts that a consent offered',
    access: 'editor',
    scope: 'session-only',
    params: byId,
    output: z.object({
      network,
      accounts: z.array(offer),
    }),
  },
  'POST /api/platforms/choices/:id': {
    summary: 'Connect the chosen accounts',
    access: 'editor',
    scope: 'session-only',
    params: byId,
    body: z.object({
      accountIds: z.array(z.string().max(100)).min(1, 'Choose at least one account.').max(200),
    }),
    output: done.extend({
      connected: z.array(network),
      leftOut: network.nullable().describe('A second network, for which the plan had no room.'),
    }),
  },
  'PUT /api/platforms/active': {
    summary: 'Pick the platforms that stay active while more are connected than the plan includes',
    access: 'editor',
    scope: 'session-only',
    body: z.object({
      platforms: z.array(platform).min(1, 'Pick at least one platform.').max(NETWORKS.length),
    }),
    output: done,
  },
  'POST /api/platforms/disconnect': {
    summary: "Disconnect a platform's accounts, or one of them. Their scheduled posts are held",
    access: 'editor',
    scope: 'session-only',
    body: z.object({ platform, channelId: id.optional() }),
    output: done.extend({ heldPosts: z.int() }),
  },
  'POST /api/meta/deauthorize': {
    ...fromMeta,
    summary: "Meta's notice that a person removed the app. Their accounts are disconnected",
    output: done,
  },
  'POST /api/meta/data-deletion': {
    ...fromMeta,
    summary: "Meta's request to delete a person's data. It is done before the answer",
    output: z.object({ url: z.string(), confirmation_code: z.string() }),
  },
  'GET /api/meta/webhook': {
    summary:
      "Meta's check of the webhook's address. It answers with the challenge if the verify token is right",
    access: 'public',
    query: z.object({
      'hub.mode': z.string().max(20).optional(),
      'hub.verify_token': z.string().max(200).optional(),
      'hub.challenge': z.string().max(200).optional(),
    }),
  },
  'POST /api/meta/webhook': {
    summary: "Meta's news of comments and messages, signed in X-Hub-Signature-256",
    access: 'public',
    signed: true,
    output: done,
  },
  'GET /data-deletion/:code': {
    summary: 'The page that tells a person how their deletion request stands',
    access: 'public',
    params: z.object({ code: z.string().max(100) }),
  },
} as const satisfies Routes;
