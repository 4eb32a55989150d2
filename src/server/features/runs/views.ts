import { and, count, desc, eq, isNull, or, sql, type SQL } from 'drizzle-orm';
import type { RunView } from '../../../contract/runs.ts';
import { NETWORKS } from '../../../domain/networks/network.ts';
import { firstCharacters } from '../../../domain/text/words.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { loadFiles } from '../media/load-files.ts';
import { toMediaItem } from '../media/media.ts';
import type { Services } from '../services.ts';
import { writerLabel } from '../writer/choose-writer.ts';
import { conditions } from './filters.ts';
import { getRun, inRun, topicsOf } from './rows.ts';
import { generatedPosts, runs, type Run } from './tables.ts';
import { filesOfBrief } from './understand.ts';

const RUNS_LISTED = 20;
const TOPIC_LENGTH = 80;

function summarise({ id, brief, createdAt, writing }: Run) {
  const named = [...new Set(brief.photos.flatMap(({ name }) => name || []))].join(', ');
  const topic = firstCharacters(brief.instruction || named || 'Your products', TOPIC_LENGTH);
  return { id, topic, createdAt: createdAt.toISOString(), writing };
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
  const ideasThat = (which: SQL | undefined) =>
    sql`count(distinct ${generatedPosts.ideaId}) filter (where ${which})`.mapWith(Number);
  const { counts, ideas, shown } = await db
    .select({
      counts: {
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
      },
      ideas: {
        planned: ideasThat(where.planned),
        waiting: ideasThat(where.waiting),
        failed: ideasThat(where.failed),
        spare: ideasThat(where.spare),
        unsaved: ideasThat(where.unsaved),
        saved: ideasThat(where.saved),
        attention: ideasThat(where.attention),
        dropped: ideasThat(or(where.all, where.dropped)),
      },
      shown: ideasThat(where.all),
    })
    .from(generatedPosts)
    .where(inRun(id))
    .then(onlyRow);
  const topics = await topicsOf(db, run);
  const filesOf = await loadFiles(db, workspaceId, [
    ...filesOfBrief(run),
    ...topics.flatMap(({ mediaIds }) => mediaIds),
  ]);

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
    plan: run.brief.plan,
    instruction: run.brief.instruction,
    topics: topics.map(({ id: topicId, facts, productId, mediaIds }) => ({
      ...facts,
      id: topicId,
      productId,
      photos: filesOf(mediaIds).map(toMediaItem),
    })),
    photos: filesOf(filesOfBrief(run)).map(toMediaItem),
    ideas: { ...ideas, dropped: ideas.dropped - shown },
    platforms: NETWORKS.filter((one) => groups.some((group) => group.network === one)),
    incompleteOn: NETWORKS.filter((one) =>
      groups.some((group) => group.network === one && group.incomplete > 0),
    ),
    writers: [...models].map(writerLabel),
    counts,
    stop: run.stop,
    shortfalls: groups
      .filter((group) => group.state === 'failed')
      .map((group) => ({ network: group.network, count: group.count, reason: group.reason })),
    tokens: { input: run.inputUsed, output: run.outputUsed },
  };
}
