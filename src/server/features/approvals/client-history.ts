import { and, eq, inArray } from 'drizzle-orm';
import type { ReviewPost } from '../../../contract/review-page.ts';
import type { Db } from '../../infra/db/database.ts';
import { users } from '../identity/tables.ts';
import { postEvents } from '../posts/tables.ts';

type Story = Pick<ReviewPost, 'edition' | 'own' | 'other'>;

export const NO_STORY: Story = { edition: 1, own: null, other: null };

/** For each post, who decided on which of its versions, as the holder of one link may know it. */
export async function storiesOf(db: Db, linkId: string, postIds: string[]): Promise<Map<string, Story>> {
  const rows = await db
    .select({ event: postEvents, teammate: users.fullName })
    .from(postEvents)
    .leftJoin(users, eq(users.id, postEvents.authorId))
    .where(
      and(
        inArray(postEvents.postId, postIds),
        inArray(postEvents.kind, ['edited', 'undone', 'approved', 'changes']),
        eq(postEvents.sameContent, false),
      ),
    )
    .orderBy(postEvents.position);

  const stories = new Map<string, Story>();
  for (const { event, teammate } of rows) {
    const { postId, kind, note, reviewer } = event;
    const story = stories.get(postId) ?? { ...NO_STORY };
    const { edition } = story;
    stories.set(postId, story);
    if (kind !== 'approved' && kind !== 'changes')
      story.edition = kind === 'edited' ? edition + 1 : Math.max(1, edition - 1);
    else if (event.linkId === linkId) Object.assign(story, { own: { kind, edition, note }, other: null });
    else story.other = { kind, edition, by: reviewer ?? teammate, isTeam: event.linkId === null };
  }
  return stories;
}
