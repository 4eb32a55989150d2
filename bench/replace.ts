// How long find and replace takes over 500 waiting posts, each with two texts and a poster.
import { SECOND } from '../src/domain/time/durations.ts';
import { fillCalendar } from './price-change.ts';
import type { Report } from './support/figure.ts';
import { withSite } from './support/site.ts';

export function run(report: Report) {
  return withSite('embedded', async (site) => {
    await Promise.all([site.start(['sandbox']), site.start(['serve'])]);
    const user = await site.newUser();
    await fillCalendar(user);
    async function timed(name: string, key: string, body: object) {
      const start = performance.now();
      const answer = await user.call(key, { body });
      report({ name, value: (performance.now() - start) / SECOND, unit: 's' });
      return answer;
    }

    const search = { find: 'Ready at', replace: 'Fresh from' };
    const { posts } = await timed('The preview', 'POST /api/posts/replace/preview', search);
    const { updated } = await timed('Replacing', 'POST /api/posts/replace', { ...search, posts });
    if (updated !== 500) throw new Error(`${updated} posts were updated, and not 500.`);
  });
}
