import { z } from 'zod';
import type { Metrics, PostFigures } from '../metrics.ts';
import { askLinkedIn, encodeUrn, isPage, type Caller, type LinkedIn } from './api.ts';
import { unlessForbidden } from './errors.ts';

const count = z.int().nonnegative().nullable().catch(null);
const statistics = z.object({
  elements: z.array(
    z.object({
      share: z.string().optional(),
      ugcPost: z.string().optional(),
      totalShareStatistics: z.object({
        likeCount: count,
        commentCount: count,
        shareCount: count,
        impressionCount: count,
      }),
    }),
  ),
});

/** Only a Page's administrator is given figures. For anyone else they are not available. */
export function linkedinMetrics(linkedin: LinkedIn): Metrics {
  return {
    batchSize: 20,
    keepDays: 365,
    hasSmallQuota: true,

    async readPosts(account, ids, now) {
      if (!isPage(account)) return new Map();
      const read = await readStatistics({ linkedin, account, now }, ids).catch(unlessForbidden);
      return read?.figures ?? new Map();
    },

    async readFollowers(account, now) {
      if (!isPage(account)) return null;
      const path = `/rest/networkSizes/${encodeUrn(account.id)}?edgeType=COMPANY_FOLLOWED_BY_MEMBER`;
      const shape = z.object({ firstDegreeSize: count });
      const size = await askLinkedIn({ linkedin, account, now }, path, shape).catch(unlessForbidden);
      return size?.firstDegreeSize ?? null;
    },
  };
}

/** LinkedIn leaves out a post that nobody has seen, like one that is gone, so neither is taken for zeros. */
export async function readStatistics(caller: Caller, ids: string[]) {
  const page = `q=organizationalEntity&organizationalEntity=${encodeUrn(caller.account.id)}`;
  const figures = new Map<string, PostFigures>();
  let calls = 0;
  for (const kind of ['share', 'ugcPost'] as const) {
    const ofKind = ids.filter((id) => id.startsWith(`urn:li:${kind}:`));
    if (ofKind.length === 0) continue;
    const path = `/rest/organizationalEntityShareStatistics?${page}&${kind}s=List(${ofKind.map(encodeUrn).join()})`;
    calls += 1;
    for (const { [kind]: id, totalShareStatistics } of (await askLinkedIn(caller, path, statistics))
      .elements) {
      const { likeCount, commentCount, shareCount, impressionCount } = totalShareStatistics;
      if (id)
        figures.set(id, {
          likes: likeCount,
          comments: commentCount,
          shares: shareCount,
          views: impressionCount,
        });
    }
  }
  return { figures, calls };
}
