import { readdirSync } from 'node:fs';

/** The server's features. Each may import only those before it. */
export const FEATURES = [
  'mail',
  'identity',
  'workspaces',
  'access',
  'events',
  'notifications',
  'keys',
  'oauth',
  'ai',
  'billing',
  'channels',
  'media',
  'brand',
  'products',
  'posters',
  'posts',
  'plan-limits',
  'rewording',
  // Before approvals and publishing, which preview and add a post's order link.
  'sales',
  'approvals',
  'slots',
  'calendar',
  'composer',
  'replace',
  'imports',
  'publishing',
  'inbox',
  'webhooks',
  'analytics',
  'writer',
  'answers',
  'runs',
  'campaigns',
  'again',
  'reports',
  // Late, because removing a teammate also ends their review links and half-made connections.
  'team',
  'needs-you',
  'support',
];

/** The folders of `web/shared`. Each may import only those before it. */
export const WEB_SHARED = [
  'site',
  'session',
  'workspace',
  'plan',
  'media',
  'posts',
  'sales',
  'charts',
  'results',
  'chat',
  'payments',
  'writing',
  'fact-changes',
  'post-again',
  'poster-editor',
];

export const WEB_LAYERS = ['api', 'ui', 'networks', 'shared', 'features', 'pages', 'app'];
const SERVER_LAYERS = ['infra', 'integrations', 'features', 'workflows', 'mcp'];
const LAYERS = ['domain', 'contract', 'server', 'web', 'sandbox', 'cli'];

const foldersIn = (path) =>
  readdirSync(new URL(`../src/${path}`, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);

const WEB_FEATURES = foldersIn('web/features');

for (const [parent, list] of Object.entries({ 'server/features': FEATURES, 'web/shared': WEB_SHARED })) {
  const unlisted = foldersIn(parent).find((name) => !list.includes(name));
  if (unlisted) throw new Error(`Give src/${parent}/${unlisted} its place in scripts/import-rules.js.`);
}

const after = (list, name) => list.slice(list.indexOf(name) + 1);
const except = (list, ...names) => list.filter((name) => !names.includes(name));

/** Matches imports of these folders of `parent`, from inside a folder beside them. */
const siblings = (parent, names) =>
  ['..', '../..', '../../..', '../../../..', '../../../../..', `**/${parent}`].flatMap((start) =>
    names.map((name) => `${start}/${name}/**`),
  );

const onlyLayers = (...names) => siblings('src', except(LAYERS, ...names));

/** @type {[folder: string, banned: string[], why: string][]} */
const BANS = [
  ['domain', [...onlyLayers('domain'), 'node:*'], 'The domain imports nothing of ours, and does no I/O.'],
  ['contract', [...onlyLayers('domain', 'contract'), 'node:*'], 'The contract imports only the domain.'],
  [
    'web',
    [...onlyLayers('domain', 'contract', 'web'), 'node:*'],
    'The web app imports only domain and contract.',
  ],
  ['server', onlyLayers('domain', 'contract', 'server'), 'The server imports only domain and contract.'],
  [
    'sandbox',
    onlyLayers('sandbox'),
    'The sandbox shares nothing, so a wrong limit cannot agree with itself.',
  ],
  ...SERVER_LAYERS.map((layer) => [
    `server/${layer}`,
    siblings('server', after(SERVER_LAYERS, layer)),
    `The server's layers import one way: ${SERVER_LAYERS.toReversed().join(', then ')}.`,
  ]),
  [
    'server/integrations',
    ['**/db/**', 'drizzle-orm', 'drizzle-orm/**', 'pg'],
    'Integrations never touch the database.',
  ],
  ...FEATURES.map((feature) => [
    `server/features/${feature}`,
    siblings('features', after(FEATURES, feature)),
    'A feature imports only the features before it.',
  ]),
  ...WEB_LAYERS.map((layer) => [
    `web/${layer}`,
    siblings('web', after(WEB_LAYERS, layer)),
    `The web app's layers import one way: ${WEB_LAYERS.toReversed().join(', then ')}.`,
  ]),
  ...WEB_SHARED.map((folder) => [
    `web/shared/${folder}`,
    siblings('shared', after(WEB_SHARED, folder)),
    'A folder of web/shared imports only the folders before it.',
  ]),
  ...WEB_FEATURES.map((feature) => [
    `web/features/${feature}`,
    siblings('features', except(WEB_FEATURES, feature)),
    'Web features never import each other. Compose them in a page, or move what they share to web/shared.',
  ]),
];

// Each of these would add kilobytes to every page.
const HEAVY_PARTS = [
  {
    name: 'react-router',
    importNames: ['Link', 'NavLink', 'useParams', 'Routes', 'Route', 'Outlet'],
    message: 'Use ui/link.tsx and ui/use-params.ts. A frame takes its page as children, in app/routes.tsx.',
  },
];

// The linter applies only the last override that matches a file, so each carries its parents' bans too.
export const importRules = BANS.map(([folder]) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        paths: HEAVY_PARTS,
        patterns: BANS.filter(
          ([parent, group]) => `${folder}/`.startsWith(`${parent}/`) && group.length > 0,
        ).map(([, group, message]) => ({ group, message })),
      },
    ],
  },
}));
