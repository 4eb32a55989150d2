import { and, eq, inArray, sql } from 'drizzle-orm';
import { groupBy } from '../../../domain/group-by.ts';
import { occasionsBetween, type Occasion } from '../../../domain/planning/occasions.ts';
import { bestSellers } from '../../../domain/results/best-sellers.ts';
import { addDays } from '../../../domain/time/dates.ts';
import { after, MINUTE } from '../../../domain/time/durations.ts';
import { dateIn, wallClocks } from '../../../domain/time/wall-clock.ts';
import type { Db } from '../../infra/db/database.ts';
import { idsOf } from '../../infra/db/rows.ts';
import { soldLately } from '../analytics/sales/sold-lately.ts';
import { listProducts } from '../products/products.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { isSaved } from './filters.ts';
import { freeTimes } from './free-times.ts';
import { inRun, topicsOf } from './rows.ts';
import { shareOut, type Share } from './share-out.ts';
import { generatedPosts, ideas, type Run, type TopicRow } from './tables.ts';

const NOTHING_MORE = 'There is no more to say about this, or its date has passed by then.';
const IDEAS_AT_ONCE = 500;
const SHORTEST_WITH_GREETINGS = 8;
/** For an apology, and for news of today that would otherwise wait for tomorrow. */
const SHORT_NOTICE = 30 * MINUTE;

type Day = Awaited<ReturnType<typeof daysOf>>[number];

/**
 * Assigns each idea its topics and, where the run allows, an hour that suits them. An idea that a person has
 * saved or edited is left alone. Any other is written again if its topics change or include `corrected`.
 * `only` limits this to some ideas.
 */
export async function assignTopics(
  services: Services,
  workspace: Workspace,
  run: Run,
  { corrected, only }: { corrected?: string | undefined; only?: string[] } = {},
): Promise<void> {
  const { db } = services;
  const topics = await topicsOf(db, run);
  // Ideas from an earlier brief of this run are not counted.
  const days = (await daysOf(services, workspace, run)).filter(
    ({ topicIds: [one] }) => !one || run.topicIds.includes(one),
  );
  const [first] = days;
  if (!first) return;
  const open = days.filter(({ occasion }) => !occasion);
  const greetings = run.campaignId ? new Map<Day, Occasion>() : greetingsIn(open, topics);
  const plain = open.filter((day) => !greetings.has(day));
  const shares = shareOut(
    await markBestSellers(db, workspace, run, topics),
    plain.map(({ day }) => day),
    run.brief.plan !== 'custom',
  );
  const shareOf = new Map(plain.map((day, at) => [day, shares[at]]));
  // A greeting must not take turn 0, which is the post that introduces the topic.
  const greeting: Share = { topicIds: run.topicIds.slice(0, 1), turn: 1 };

  const changes = days.flatMap((day) => {
    const share = shareOf.has(day) ? shareOf.get(day) : greeting;
    const isSame = share?.topicIds.join() === day.topicIds.join() && !day.topicIds.includes(corrected ?? '');
    return day.isKept || isSame || only?.includes(day.id) === false
      ? []
      : [{ ...day, share, occasion: day.occasion ?? greetings.get(day) ?? null }];
  });
  const rows = changes.map(({ id, share, occasion }) => ({
    id,
    topic_ids: share?.topicIds ?? [],
    turn: share?.turn ?? 0,
    occasion,
  }));
  for (let from = 0; from < rows.length; from += IDEAS_AT_ONCE)
    await db.execute(sql`
    update ${ideas} set topic_ids = given.topic_ids, turn = given.turn, occasion = given.occasion, plan = null, stated = null
    from jsonb_to_recordset(${JSON.stringify(rows.slice(from, from + IDEAS_AT_ONCE))}::jsonb) as given (id uuid, topic_ids uuid[], turn int, occasion jsonb)
    where ${ideas.id} = given.id`);

  const among = (some: Day[]) => inArray(generatedPosts.ideaId, idsOf(some));
  const used = changes.filter(({ share }) => share);
  await db
    .update(generatedPosts)
    .set({ state: 'spare', problem: NOTHING_MORE })
    .where(among(changes.filter(({ share }) => !share)));
  // An idea that was never written would cost allowance, so it is not written until the user asks.
  for (const state of ['waiting', 'planned'] as const) {
    const these = used.filter(({ delivered }) => delivered === (state === 'waiting'));
    if (these.length > 0)
      await db
        .update(generatedPosts)
        .set({ state, problem: null, repeat: false })
        .where(and(inRun(run.id, 'spare', 'written', 'failed'), among(these)));
  }
  if (!run.fitsHours) return;

  const free = await freeTimes(services, workspace, first.networks, run.id);
  const byId = new Map(topics.map((topic) => [topic.id, topic.facts]));
  const moves = used.flatMap(({ id, day, position, share }) => {
    const topic = byId.get(share?.topicIds[0] ?? '');
    const isUrgent =
      position === 0 &&
      (topic?.kind === 'apology'
        ? day <= addDays(run.brief.day, 1)
        : topic?.date === run.brief.day && topic.date < day);
    const soon = after(services.clock(), SHORT_NOTICE);
    const at =
      isUrgent && dateIn(soon, workspace.timeZone) === run.brief.day
        ? free.take(soon)
        : free.takeOn(day, position, topic);
    return at ? [{ id, at }] : [];
  });
  await db.execute(sql`
    update ${generatedPosts} set suggested_at = given.at, scheduled_at = given.at
    from jsonb_to_recordset(${JSON.stringify(moves)}::jsonb) as given (id uuid, at timestamptz)
    where ${generatedPosts.ideaId} = given.id`);
}

/** Later sales are left out, so that a correction does not share the days out anew. */
async function markBestSellers(db: Db, workspace: Workspace, run: Run, topics: TopicRow[]) {
  const sold = await soldLately(db, workspace, 'productId', run.createdAt);
  const products = sold.size > 0 ? await listProducts(db, workspace.id) : [];
  const inStock = products.filter(
    ({ id, soldOut }) => !soldOut && topics.some(({ productId }) => productId === id),
  );
  const best = bestSellers(idsOf(inStock), sold);
  return topics.map((topic) => ({ ...topic, isBestSeller: best.includes(topic.productId ?? '') }));
}

async function daysOf({ db }: Services, { timeZone }: Workspace, run: Run) {
  const { edited, ownMedia, state, scheduledAt, suggestedAt, network } = generatedPosts;
  const isReworded = sql`coalesce(${ideas.plan} ->> 'tone', ${ideas.plan} ->> 'language') is not null`;
  const found = await db
    .select({
      id: ideas.id,
      position: ideas.position,
      topicIds: ideas.topicIds,
      occasion: ideas.occasion,
      delivered: ideas.delivered,
      at: sql`min(${scheduledAt})`.mapWith(scheduledAt),
      networks: sql<(typeof network)['_']['data'][]>`array_agg(${network})`,
      isKept: sql<boolean>`bool_or(${state} = 'dropped' or (${state} = 'written' and (${edited} or ${ownMedia} or ${isReworded} or ${scheduledAt} <> ${suggestedAt} or ${isSaved})))`,
    })
    .from(ideas)
    .innerJoin(generatedPosts, eq(generatedPosts.ideaId, ideas.id))
    .where(eq(ideas.runId, run.id))
    .groupBy(ideas.id)
    .orderBy(ideas.position);
  const times = found.map(({ at }) => at.getTime());
  if (times.length === 0) return [];
  const wallClock = wallClocks(timeZone, new Date(Math.min(...times)), new Date(Math.max(...times)));
  return found.map((idea) => ({ ...idea, day: wallClock(idea.at.getTime()).slice(0, 10) }));
}

/**
 * A long plan of offers greets its public holidays. Those with an estimated date are left out, because a
 * greeting on the wrong day offends.
 */
function greetingsIn(days: Day[], topics: TopicRow[]): Map<Day, Occasion> {
  const [first, ...later] = days;
  const last = later.at(-1);
  const sells = topics.every(({ facts }) => facts.kind === 'offer');
  if (!first || !last || !sells || days.length < Math.max(SHORTEST_WITH_GREETINGS, topics.length + 2))
    return new Map();
  const byDate = groupBy(later, ({ day }) => day);
  return new Map(
    occasionsBetween(first.day, last.day).flatMap((occasion) => {
      const [day] =
        occasion.kind === 'holiday' && !occasion.estimated ? (byDate.get(occasion.date) ?? []) : [];
      return day ? [[day, occasion] as const] : [];
    }),
  );
}
