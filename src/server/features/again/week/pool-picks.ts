import { getPost } from '../../posts/post-views.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { bestFirst, restChecker } from '../pool.ts';
import { prepareUnattended, type DrawnPart } from '../prepare-showing.ts';
import { isResting, notingRefusal } from '../problems.ts';
import { loadSource, type Source } from '../source.ts';
import type { Repeat } from '../tables.ts';

export interface PoolPick {
  repeat: Repeat;
  source: Source;
  time: Date;
  parts: DrawnPart[];
  note: string | null;
}

/** Up to `most` posts of the pool, the best first, each worded for the first of these times that it may have. */
export async function pickFromPool(
  services: Services,
  workspace: Workspace,
  channelIds: string[],
  times: Date[],
  most: number,
): Promise<PoolPick[]> {
  const { db } = services;
  const picks: PoolPick[] = [];
  for (const repeat of await bestFirst(db, workspace.id)) {
    if (picks.length >= most) break;
    if (isResting(repeat, services.clock())) continue;
    const post = await getPost(db, workspace.id, repeat.postId);
    const hasRested = await restChecker(services, workspace, repeat, post);
    const time = times.find((one) => hasRested(one) && !picks.some((pick) => pick.time === one));
    if (!time) continue;
    await notingRefusal(services, repeat, async () => {
      const whole = await loadSource(db, workspace, repeat.postId, 'published or scheduled');
      const source = {
        ...whole,
        parts: whole.parts.filter(({ channel }) => channelIds.includes(channel.id)),
      };
      if (source.parts.length === 0) return;
      const prepared = await prepareUnattended(services, workspace, source, time, { recurs: false });
      picks.push({ repeat, source, time, ...prepared });
    });
  }
  return picks;
}
