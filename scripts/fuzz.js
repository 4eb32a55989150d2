// Runs Schemathesis over the OpenAPI document of a throwaway demo install. Further arguments go to it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { OWNER } from '../src/cli/demo/business.ts';
import { apiClient } from '../tests/support/client.ts';
import { withChapisha } from '../tests/support/process.ts';
import { buildIfNeeded } from './checkout.js';

const EXCLUDED = [
  // These would end the fuzzer's own session, or take away its data.
  '/api/auth/logout',
  '/api/account/sessions',
  '/api/workspaces/.*/open',
  // These call addresses that the caller gives.
  '/api/imports$',
  '/api/media/add',
  '/api/oauth/',
  '/api/webhook',
  '/api/push',
  '/api/admin/ai',
];

buildIfNeeded();
await withChapisha({ args: ['demo'] }, async (origin, { env, output }) => {
  const body = { emailOrUsername: OWNER.username, password: OWNER.password };
  const { token } = await apiClient(origin).call('POST /api/auth/login', { body });
  await writeFile(join(env.DATA_DIR, 'schemathesis.toml'), await realIds(apiClient(origin, token)));
  const options = {
    header: `Authorization: Bearer ${token}`,
    checks: 'not_a_server_error',
    phases: 'coverage,fuzzing',
    seed: 1,
    'max-examples': 20,
    'request-timeout': 30,
    'max-redirects': 0,
    'exclude-path-regex': EXCLUDED.join('|'),
  };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const fuzzer = spawn(
    'schemathesis',
    ['run', `${origin}/api/openapi.json`, ...flags, ...process.argv.slice(2)],
    { cwd: env.DATA_DIR, stdio: 'inherit' },
  );
  [process.exitCode] = await once(fuzzer, 'exit');
  for (const line of output().split('\n')) if (line.includes('A request failed')) console.error(line);
});

/** A made-up id gets no further than a 404. Deletions keep theirs, so that these rows last. */
async function realIds({ call }) {
  const post = (await call('GET /api/posts/scheduled')).findLast(({ status }) => status === 'scheduled');
  const [[file], [campaign]] = [await call('GET /api/media'), await call('GET /api/campaigns')];
  const run = await call('POST /api/runs', {
    body: { instruction: 'Honey, KES 850', platforms: ['Facebook'], postsPerDay: 1, days: 3 },
  });
  await setTimeout(5000);
  const [generated] = (await call('GET /api/runs/:id/posts', { params: run })).posts;
  const ids = {
    posts: post.id,
    deliveries: post.deliveries[0].id,
    media: file.id,
    campaigns: campaign.id,
    runs: run.id,
    'generated-posts': generated.id,
    'admin/(customers|chats)': (await call('GET /api/auth/profile')).id,
  };
  return Object.entries(ids)
    .map(
      ([folder, id]) =>
        `[[operations]]\ninclude-name-regex = '^(GET|PUT|POST) /api/${folder}/.id.'\nparameters = { 'path.id' = '${id}' }\n`,
    )
    .join('');
}
