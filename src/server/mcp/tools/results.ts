import { z } from 'zod';
import { aDay, readingTool, type ToolContext } from '../tool.ts';

const BEST = 10;
const figures = z.looseObject({});

const getResults = readingTool({
  name: 'get_results',
  title: 'Read results and sales',
  description:
    "A range's views, likes, comments and shares against the range before, its most liked and shared posts, what sold by product and by post in KES, and Chapisha's advice on what to post next. A null figure is unknown, which is not zero. Sales are those that the user recorded.",
  scope: 'read',
  input: {
    from: aDay('Default: 30 days before the last day.').optional(),
    to: aDay('The last day. Default: today.').optional(),
  },
  output: {
    range: z.looseObject({ from: z.string(), to: z.string() }),
    sandbox: z.boolean().describe('True when simulated figures are among these. Say so if you report them.'),
    totals: figures,
    previous: figures,
    bestPosts: z.array(figures),
    sales: z
      .looseObject({ totals: figures, byProduct: z.array(figures), byPost: z.array(figures) })
      .nullable(),
    bestHours: z.array(z.number()),
    advice: z.array(z.looseObject({ text: z.string(), postId: z.string().optional() })),
    note: z.string().optional(),
  },
  async run(query, context) {
    const { call } = context;
    const { features } = await call('GET /api/usage');
    const { bestHours, recommendations } = await call('GET /api/analytics/recommendations');
    const { range, totals, previous, sandbox } = features.analytics
      ? await call('GET /api/analytics/overview', { query })
      : await call('GET /api/analytics/week');
    const note = "The plan gives only the last seven days' totals, whatever range is asked for.";
    return {
      range,
      sandbox,
      totals,
      previous,
      ...(features.analytics ? await detailsOf(range, context) : { bestPosts: [], sales: null, note }),
      bestHours,
      advice: recommendations.map(({ title, evidence, postId }) => ({
        text: `${title}. ${evidence}`,
        ...(postId && { postId }),
      })),
    };
  },
});

async function detailsOf(range: { from: string; to: string }, { call, local }: ToolContext) {
  const { posts } = await call('GET /api/analytics/posts', {
    query: { ...range, sort: 'interactions', limit: BEST },
  });
  const { totals, rows } = await call('GET /api/analytics/sales', { query: { ...range, limit: BEST } });
  const byPost = await call('GET /api/analytics/sales', { query: { ...range, by: 'post', limit: BEST } });
  return {
    bestPosts: posts.map(
      ({ postId, title, network, publishedAt, views, likes, comments, shares, ...more }) => ({
        postId,
        begins: title,
        network,
        publishedAt: local(publishedAt),
        views,
        likes,
        comments,
        shares,
        questions: more.questions,
        salesKes: more.amount,
      }),
    ),
    sales: {
      totals: {
        sales: totals.sales,
        kes: totals.amount,
        orderLinkTaps: totals.taps,
        questions: totals.questions,
      },
      byPost: byPost.rows.map(({ key, name, sales, amount }) => ({
        postId: key,
        begins: name,
        sales,
        kes: amount,
      })),
      byProduct: rows.map(({ name, sales, quantity, amount, questions }) => ({
        name,
        sales,
        quantity,
        kes: amount,
        questions,
      })),
    },
  };
}

export const resultTools = [getResults];
