import { CONNECT_LINK_DAYS } from '../../../domain/networks/connect-links.ts';
import { REVIEW_LINK_DAYS } from '../../../domain/posts/approval.ts';
import { weekdayOf } from '../../../domain/time/dates.ts';
import { DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { upload } from '../caller.ts';
import { answerReview, connectByLink } from '../client.ts';
import { postingTime } from '../compose.ts';
import {
  DAYS_WITH_SALON,
  drawSalonPicture,
  SALON,
  SALON_PAST_POSTS,
  SALON_PICTURES,
  SALON_PLAN,
  type SalonPost,
} from '../salon.ts';
import type { Step, StepContext } from '../step.ts';

const POSTS_A_WEEK = 4;

/** A client connects their own accounts by a link, and their first posts are scheduled. */
export const takeOnSalon: Step = async (context) => {
  const { call } = context;
  const { current } = await call('GET /api/workspaces');
  await call('POST /api/workspaces', { body: { name: SALON.name } });
  await call('POST /api/workspaces/:id/open', { params: { id: current } });
  await inSalon(context, async () => {
    const { url } = await call('POST /api/connect-links', { body: { days: CONNECT_LINK_DAYS.most } });
    await connectByLink(context, url, SALON.page);
    await Promise.all(
      SALON_PICTURES.map(async (picture) => upload(call, `${picture}.jpg`, await drawSalonPicture(picture))),
    );
    await savePosts(context, SALON_PAST_POSTS, 1 - DAYS_WITH_SALON);
  });
};

/** The client gets a report on those posts, and is part of the way through reviewing the next ones. */
export const reportToSalon: Step = (context) =>
  inSalon(context, async () => {
    const { call, timeOn, present } = context;
    await call('PUT /api/agency', { body: { name: 'Sample Studio' } });
    await call('POST /api/report-links', {
      body: {
        from: dateIn(timeOn(-DAYS_WITH_SALON, '12:00'), DEFAULT_TIME_ZONE),
        comments:
          'These are your first days with us. The next posts name a price more often, and wait for you on the review link.',
      },
    });

    const daysToMonday = 7 - weekdayOf(dateIn(present, DEFAULT_TIME_ZONE));
    const postIds = await savePosts(context, SALON_PLAN, daysToMonday);
    const { url } = await call('POST /api/review-links', {
      body: { postIds, reviewer: SALON.reviewer, days: REVIEW_LINK_DAYS.most },
    });
    const [first, second, third] = postIds.map((id) => `${id}:1`);
    await answerReview(context, url, [
      { verdict: 'approve-rest', seen: `${first},${second}` },
      { verdict: 'changes', seen: `${third}`, note: 'The manicure is KES 900 now.' },
    ]);
  });

export async function inSalon({ call }: StepContext, work: () => Promise<void>): Promise<void> {
  const { current, workspaces } = await call('GET /api/workspaces');
  const open = (id = '') => call('POST /api/workspaces/:id/open', { params: { id } });
  await open(workspaces.find(({ name }) => name === SALON.name)?.id);
  await work();
  await open(current);
}

async function savePosts(
  { call, timeOn }: StepContext,
  posts: SalonPost[],
  firstDay: number,
): Promise<string[]> {
  const channelIds = (await call('GET /api/platforms')).channels.map(({ id }) => id);
  const gallery = await call('GET /api/media');
  const ids: string[] = [];
  for (const [turn, [text, picture]] of posts.entries()) {
    const media = gallery.find(({ name }) => name === `${picture}.jpg`)?.id;
    const day = firstDay + Math.floor((turn * 7) / POSTS_A_WEEK);
    const scheduledTime = timeOn(day, postingTime(turn)).toISOString();
    ids.push(
      (await call('POST /api/save-post', { body: { text, media, channelIds, scheduledTime } })).post.id,
    );
  }
  return ids;
}
