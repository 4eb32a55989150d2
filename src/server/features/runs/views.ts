import { and, count, desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { RunPost, RunView } from '../../../contract/runs.ts';
import { isUnapproved, type Approval } from '../../../domain/approval.ts';
import type { DeliveryState } from '../../../domain/delivery.ts';
import { hashtagsOf } from '../../../domain/hashtags.ts';
import { NETWORK_NAMES, NETWORKS } from '../../../domain/networks/network.ts';
import { ctaOf } from '../../../domain/writing/finish-post.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { toMediaItem } from '../media/media.ts';
import { deliveries, posts } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { writerLabel } from './choose-writer.ts';
import { generatedPosts, runs, type Run, type Slot } from './tables.ts';
import { conditions, IN_ORDER } from './filters.ts';
import { getRun, inRun, loadFiles, onNetwork } from './rows.ts';

const RUNS_LISTED = 20;
const TOPIC_LENGTH = 80;

const labelOf = (model: string | null) => writerLabel(model === null ? undefined : { name: model });

function savedAs({ state, approval }: { state: DeliveryState; approval: Approval | null }) {
  if (state === 'draft' || state === 'published' || state === 'cancelled') return state;
  return isUnapproved(approval) ? 'unapproved' : 'scheduled';
}

function summarise({ id, commission: { brief, brand }, createdAt, dueAt }: Run) {
  const topic = Array.from(brief.instruction || brand.sells)
    .slice(0, TOPIC_LENGTH)
    .join('');
  return { id, topic, createdAt: createdAt.toISOString(), writing: dueAt !== null };
}

export async function listRuns(db: Db, workspaceId: string) {
  const latest = await db
    .select()
    .from(runs)
    .where(and(eq(runs.workspaceId, workspaceId), eq(runs.listed, true), isNull(runs.campaignId)))
    .orderBy(desc(runs.createdAt))
    .limit(RUNS_LISTED);
  return latest.map(summarise);
}

export async function viewRun({ db, clock }: Services, workspaceId: string, id: string): Promise<RunView> {
  const run = await getRun(db, workspaceId, id);
  const where = conditions(clock());
  const tally = (name: keyof typeof where) => sql`count(*) filter (where ${where[name]})`.mapWith(Number);
  const counts = await db
    .select({
      planned: tally('planned'),
      waiting: tally('waiting'),
      failed: tally('failed'),
      unsaved: tally('unsaved'),
      saved: tally('saved'),
      dropped: tally('dropped'),
      attention: tally('attention'),
      flagged: tally('flagged'),
      incomplete: tally('incomplete'),
      overdue: tally('overdue'),
    })
    .from(generatedPosts)
    .where(inRun(id))
    .then(onlyRow);

  const { network, state, model } = generatedPosts;
  const groups = await db
    .select({
      network,
      state,
      model,
      count: count(),
      incomplete: tally('incomplete'),
      reason: sql<string>`max(${generatedPosts.problem})`,
    })
    .from(generatedPosts)
    .where(inRun(id))
    .groupBy(network, state, model)
    .orderBy(model, network);
  const models = new Set(groups.filter((group) => group.state === 'written').map((group) => group.model));
  return {
    ...summarise(run),
    campaignId: run.campaignId,
    authorId: run.authorId,
    platforms: NETWORKS.filter((one) => groups.some((group) => group.network === one)),
    incompleteOn: NETWORKS.filter((one) =>
      groups.some((group) => group.network === one && group.incomplete > 0),
    ),
    writers: [...models].map(labelOf),
    counts,
    stop: run.stop,
    shortfalls: groups
      .filter((group) => group.state === 'failed')
      .map((group) => ({ network: group.network, count: group.count, reason: group.reason })),
    tokens: { input: run.inputUsed, output: run.outputUsed },
  };
}

export async function pageOfRun(
  { db, clock }: Services,
  run: Run,
  { show, network, type, limit, offset }: Received<'GET /api/runs/:id/posts', 'query'>,
) {
  if (type && type !== run.commission.brief.postType) return { posts: [], total: 0 };
  const which = and(inRun(run.id), conditions(clock())[show], network && onNetwork(network));
  const slots = await db
    .select()
    .from(generatedPosts)
    .where(which)
    .orderBy(...IN_ORDER)
    .limit(limit)
    .offset(offset);
  return { posts: await toRunPosts(db, run, slots), total: await db.$count(generatedPosts, which) };
}

export async function toRunPosts(
  db: Db,
  { workspaceId, commission }: Run,
  slots: Slot[],
): Promise<RunPost[]> {
  const filesOf = await loadFiles(
    db,
    workspaceId,
    slots.flatMap(({ mediaIds }) => mediaIds),
  );
  const savedPosts = await db
    .select({
      from: posts.generatedPostId,
      text: posts.text,
      scheduledAt: posts.scheduledAt,
      approval: posts.approval,
      state: deliveries.state,
    })
    .from(posts)
    .innerJoin(deliveries, eq(deliveries.postId, posts.id))
    .where(
      and(
        eq(posts.workspaceId, workspaceId),
        inArray(
          posts.generatedPostId,
          slots.map(({ id }) => id),
        ),
      ),
    );

  return slots.map((slot) => {
    const { id, network, repeat, flags, channelIds, options, problem } = slot;
    const saved = savedPosts.find(({ from }) => from === id);
    const { text, scheduledAt } = saved ?? slot;
    const attachments = filesOf(slot.mediaIds).map(toMediaItem);
    return {
      id,
      platform: NETWORK_NAMES[network].post,
      network,
      text,
      type: commission.brief.postType,
      angle: slot.idea.angle,
      hashtags: hashtagsOf(text),
      cta: ctaOf(commission.brief),
      media: attachments[0]?.url ?? null,
      attachments,
      scheduledTime: scheduledAt.toISOString(),
      repeat,
      flags,
      writer: labelOf(slot.model),
      channelIds,
      options,
      dropped: slot.state === 'dropped',
      saved: saved ? savedAs(saved) : null,
      phase: slot.idea.phase ?? null,
      problem,
    };
  });
}
