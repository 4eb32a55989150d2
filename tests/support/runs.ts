import { HOUR } from '../../src/domain/time/durations.ts';
import { photo } from './pictures.ts';

export const STOCK = 'new stock red heels 2500 sz 37-41, blk loafers 3200, brown leather handbag 3800';
export const PRICES = {
  'Red heels': 'KES 2,500',
  'Black loafers': 'KES 3,200',
  'Brown leather handbag': 'KES 3,800',
};
export const THREE = ['Facebook', 'Instagram', 'X'];

/** Starts a run, by default a week on Facebook, and gives what tests do with one. */
export function runStarter(app) {
  return async (user, body) => {
    const { id } = await user.call('POST /api/runs', {
      body: { platforms: ['Facebook'], plan: 'week', ...body },
    });
    const params = { id };
    const run = {
      params,
      view: () => user.call('GET /api/runs/:id', { params }),
      async ideas() {
        await app.runJobs('write-run');
        return (await user.call('GET /api/runs/:id/ideas', { params, query: { limit: 250 } })).ideas;
      },
      async correct(at: number, change: object) {
        await user.call('PUT /api/topics/:id', { params: (await run.view()).topics[at], body: change });
        return run.ideas();
      },
      schedule: (moves = {}) => user.call('POST /api/runs/:id/schedule', { params, body: moves }),
    };
    return run;
  };
}
export const used = async (user) => (await user.call('GET /api/usage')).usage.aiPosts.used;
export const productsOf = async (user) => (await user.call('GET /api/products')).products;
export const upload = async (user, name = 'IMG_0001.jpg') => (await user.upload(name, await photo())).id;
export const said = (ideas) =>
  JSON.stringify(
    ideas.map(({ wordings, attachments }) => [
      wordings.map(({ text }) => text),
      attachments.map(({ altText }) => altText),
    ]),
  );
export const nairobi = ({ scheduledTime }) => new Date(Date.parse(scheduledTime) + 3 * HOUR).toISOString();

/** The photos that an idea shows, as they are or on its poster. */
export const photosIn = async (user, { attachments }) =>
  (
    await Promise.all(
      attachments.map(({ id }) => user.call('GET /api/posters/start', { query: { from: id } })),
    )
  ).flatMap((made) => made.photo?.id ?? []);
