// How long each dashboard and analytics call takes in a workspace of 100,000 posts and as many inbox items.
import { ROUTES } from '../../src/contract/index.ts';
import { lastDays, MAX_RANGE_DAYS } from '../../src/domain/results/range.ts';
import { photo } from '../../tests/support/pictures.ts';
import type { Report } from '../support/figure.ts';
import { withSite, type Database } from '../support/site.ts';
import { timePath } from '../support/time-path.ts';
import { fill, POSTS } from './fill.ts';

const TARGET = 100;
const WARM_UP = 5;
const SAMPLES = 40;
// A user may make 60 exports in ten minutes.
const EXPORT_SAMPLES = 25;

export const on = (database: Database) => ({ run: (report: Report) => timeCalls(database, report) });

function timeCalls(database: Database, report: Report) {
  return withSite(database, async (site) => {
    const serve = () => site.start(['serve', '--no-worker'], { settings: { BILLING: 'on' } });
    const [first] = await Promise.all([serve(), site.start(['sandbox'])]);
    const user = await site.newUser();
    for (const platform of ['Facebook', 'Instagram', 'X']) await user.connect(platform);
    const picture = await user.upload('jars.jpg', await photo());
    await first.stop();
    await fill(site, picture.id);
    await serve();

    const { range, totals } = await user.call('GET /api/analytics/overview');
    const types = await user.call('GET /api/dashboard/post-types-distribution');
    if (totals.posts < 950 || types.reduce((sum, { value }) => sum + value, 0) < 0.98 * POSTS)
      throw new Error('The product does not see the posts that were inserted.');

    for (const [name, path] of callsOn(range.to)) {
      const samples = /\.(csv|pdf)/.test(path) ? EXPORT_SAMPLES : SAMPLES;
      report({
        name: `${name}, at p95`,
        value: await timePath(user, path, WARM_UP, samples),
        unit: 'ms',
        atMost: database === 'PostgreSQL' ? TARGET : undefined,
      });
    }
  });
}

/** Every such GET of the contract, as the pages ask it, and those that grow with the range at longer ones. */
function callsOn(today: string): [name: string, path: string][] {
  const queries = {
    'dashboard/upcoming-posts': 'limit=3',
    'dashboard/month': `month=${today.slice(0, 7)}`,
    'dashboard/day': `date=${today}`,
    'analytics/posts': 'sort=interactions',
  };
  const names = Object.keys(ROUTES).flatMap(
    (key) => /^GET \/api\/((?:dashboard\/|analytics\/|needs-you).*)/.exec(key)?.[1] ?? [],
  );
  return [
    ...names.map((name): [string, string] => [name, `/api/${name}?${queries[name] ?? ''}`]),
    ['analytics/sales, by post', '/api/analytics/sales?by=post'],
    ...[365, MAX_RANGE_DAYS].flatMap((days): [string, string][] => {
      const { from } = lastDays(days, today);
      return [
        [`analytics/overview, ${days} days`, `/api/analytics/overview?from=${from}`],
        [`analytics/posts, ${days} days`, `/api/analytics/posts?from=${from}&sort=engagement`],
        [`analytics/posts by sales, ${days} days`, `/api/analytics/posts?from=${from}&sort=sales`],
        [`analytics/sales, ${days} days`, `/api/analytics/sales?from=${from}`],
      ];
    }),
  ];
}
