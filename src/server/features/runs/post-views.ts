import { and, eq, inArray, notExists, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Received } from '../../../contract/index.ts';
import type { RunIdea, RunPost } from '../../../contract/runs.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { DEFAULT_CTA } from '../../../domain/planning/brief.ts';
import { isUnapproved } from '../../../domain/posts/approval.ts';
import { hashtagsOf } from '../../../domain/text/hashtags.ts';
import { TOPIC_KIND_NAMES } from '../../../domain/writing/topic.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { notFound } from '../../infra/errors.ts';
import { loadFiles } from '../media/load-files.ts';
import { toMediaItem } from '../media/media.ts';
import { deliveries, deliveryText, posts, type Delivery, type Post } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { writerLabel } from '../writer/choose-writer.ts';
import { conditions, IN_ORDER } from './filters.ts';
import { countIdeas, ideaIdsWith, ideasWith, inRun, onNetwork, topicFinder } from './rows.ts';
import { generatedPosts, ideas, type IdeaRow, type Run, type TopicRow, type Wording } from './tables.ts';

type Query = Received<'GET /api/runs/:id/posts', 'query'>;

function matching({ clock }: Services, run: Run, { show, network, type }: Query): SQL | undefined {
  const isOtherType = type && type !== run.brief.postType;
  return isOtherType
    ? sql`false`
    : and(inRun(run.id), conditions(clock())[show], network && onNetwork(network));
}

export async function pageOfPosts(services: Services, run: Run, query: Query) {
  const { db } = services;
  const which = matching(services, run, query);
  const wordings = await db
    .select()
    .from(generatedPosts)
    .where(which)
    .orderBy(...IN_ORDER)
    .limit(query.limit)
    .offset(query.offset);
  return { posts: await toRunPosts(db, run, wordings), total: await db.$count(generatedPosts, which) };
}

export async function pageOfIdeas(services: Services, run: Run, query: Query) {
  const { db } = services;
  const { ideaId } = generatedPosts;
  const other = alias(generatedPosts, 'other');
  const hasNoTick = notExists(
    db
      .select()
      .from(other)
      .where(and(eq(other.ideaId, ideaId), eq(other.state, 'written'))),
  );
  const which = and(matching(services, run, query), query.show === 'dropped' ? hasNoTick : undefined);
  const ids = await ideaIdsWith(db, which, query);
  return { ideas: await toRunIdeas(db, run, ids), total: await countIdeas(db, which) };
}

export async function viewIdea(db: Db, run: Run, id: string): Promise<RunIdea> {
  const [view] = await toRunIdeas(db, run, [id.toLowerCase()]);
  if (!view) throw notFound('That post');
  return view;
}

export async function viewWording(db: Db, run: Run, id: string): Promise<RunPost> {
  return onlyRow(
    await toRunPosts(db, run, await db.select().from(generatedPosts).where(eq(generatedPosts.id, id))),
  );
}

async function toRunIdeas(db: Db, run: Run, ids: string[]): Promise<RunIdea[]> {
  const found = await ideasWith(
    db,
    and(inRun(run.id, 'written', 'dropped'), inArray(generatedPosts.ideaId, ids)),
  );
  const find = await topicFinder(db, run.id);
  const all = found.flatMap(({ wordings }) => wordings);
  const views = groupBy(await toRunPosts(db, run, all), ({ ideaId }) => ideaId);
  return ids.flatMap((id) => {
    const idea = found.find((one) => one.id === id);
    const wordings = views.get(id) ?? [];
    const ticked = wordings.filter(({ dropped }) => !dropped);
    const lead = ticked.find(({ saved }) => !saved) ?? ticked[0] ?? wordings[0];
    if (!idea || !lead) return [];
    const topics = find(idea.topicIds);
    const { attachments } = wordings.reduce(
      (most, one) => (one.attachments.length > most.attachments.length ? one : most),
      lead,
    );
    const { angle, phase, scheduledTime } = lead;
    return [
      {
        id,
        title: titleOf(idea, topics),
        kind: topics[0]?.facts.kind ?? 'offer',
        angle,
        phase,
        scheduledTime,
        attachments,
        wordings,
      },
    ];
  });
}

export function titleOf({ occasion, poster }: IdeaRow, topics: TopicRow[]): string {
  const names = topics.flatMap(({ facts }) => facts.name || []).join(', ');
  return occasion?.name ?? (names || poster?.headline || TOPIC_KIND_NAMES[topics[0]?.facts.kind ?? 'offer']);
}

export async function toRunPosts(
  db: Db,
  { workspaceId, brief }: Run,
  wordings: Wording[],
): Promise<RunPost[]> {
  const filesOf = await loadFiles(
    db,
    workspaceId,
    wordings.flatMap(({ mediaIds }) => mediaIds),
  );
  const plans = await db
    .select({ id: ideas.id, plan: ideas.plan, phase: ideas.phase })
    .from(ideas)
    .where(inArray(ideas.id, [...new Set(wordings.map(({ ideaId }) => ideaId))]));
  const savedPosts = await db
    .select({
      from: posts.generatedPostId,
      network: deliveries.network,
      text: deliveryText,
      scheduledAt: deliveries.scheduledAt,
      approval: posts.approval,
      state: deliveries.state,
      holds: deliveries.holds,
    })
    .from(posts)
    .innerJoin(deliveries, eq(deliveries.postId, posts.id))
    .where(
      and(
        eq(posts.workspaceId, workspaceId),
        inArray(
          posts.generatedPostId,
          wordings.map(({ id, savedWith }) => savedWith ?? id),
        ),
      ),
    );

  return wordings.map((wording) => {
    const { id, ideaId, network, repeat, flags, channelIds, options, problem } = wording;
    const idea = plans.find((one) => one.id === ideaId);
    const itsPost = savedPosts.filter(({ from }) => from === (wording.savedWith ?? id));
    const saved = itsPost.find((delivery) => delivery.network === network) ?? itsPost[0];
    const { text, scheduledAt } = saved ?? wording;
    const attachments = filesOf(wording.mediaIds).map(toMediaItem);
    return {
      id,
      ideaId,
      platform: NETWORK_NAMES[network].post,
      network,
      text,
      type: brief.postType,
      angle: idea?.plan?.angle ?? 'offer',
      hashtags: hashtagsOf(text),
      cta: brief.cta || DEFAULT_CTA,
      media: attachments[0]?.url ?? null,
      attachments,
      scheduledTime: scheduledAt.toISOString(),
      repeat,
      flags,
      writer: writerLabel(wording.model),
      channelIds,
      options,
      dropped: wording.state === 'dropped',
      saved: saved ? savedAs(saved) : null,
      phase: idea?.phase ?? null,
      problem,
    };
  });
}

function savedAs({ state, holds, approval }: Pick<Delivery, 'state' | 'holds'> & Pick<Post, 'approval'>) {
  if (state === 'draft' || state === 'published' || state === 'cancelled' || state === 'deleted')
    return state;
  if (isUnapproved(approval)) return 'unapproved';
  return state === 'scheduled' && holds.length > 0 ? 'held' : 'scheduled';
}
