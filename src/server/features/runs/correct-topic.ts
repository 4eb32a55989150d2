import { isDeepStrictEqual } from 'node:util';
import { and, eq } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import { MAX_PRODUCT_PHOTOS, sameName } from '../../../domain/brand/products.ts';
import { dayName, findDays } from '../../../domain/facts/days.ts';
import { spellPrice } from '../../../domain/facts/prices.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { findFigures } from '../../../domain/writing/figures.ts';
import type { Topic } from '../../../domain/writing/topic.ts';
import { badInput, notFound } from '../../infra/errors.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import { actorNow, type Actor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { filesAmong } from '../media/load-files.ts';
import { resolveMedia } from '../media/media.ts';
import { loadFacts } from '../posts/facts/load-facts.ts';
import { changeProduct, deleteProduct, listProducts } from '../products/products.ts';
import { followChange } from '../rewording/follow-change.ts';
import { inTransaction, type Services } from '../services.ts';
import { getWorkspace } from '../workspaces/workspaces.ts';
import { mustBeRetold, restateTopic, swapWords, type Swap } from '../writer/restate.ts';
import { assignTopics } from './assign-topics.ts';
import { wakeRuns } from './control.ts';
import { keepAsProducts, linkTo } from './keep-products.ts';
import { ownRunOf } from './own-run.ts';
import { topicsOf, touchRun } from './rows.ts';
import { runs, topics, type Run, type TopicRow } from './tables.ts';

const CORRECTIONS: RateLimit = { name: 'corrections', what: 'corrections', max: 200, windowMs: HOUR };

type Correction = Received<'PUT /api/topics/:id', 'body'>;

/**
 * A new name, price or photo is swapped into the topic's posts. Any larger change has them written again.
 * Returns the run's id.
 */
export async function correctTopic(
  outer: Services,
  actor: Actor,
  id: string,
  correction: Correction,
): Promise<string> {
  await limitRate(outer, actor, CORRECTIONS);
  await ownRunOf(outer.db, actor, topics, id);
  const { workspace } = actor;
  return inTransaction(outer, async (services) => {
    const { db } = services;
    const [found] = await db
      .select()
      .from(topics)
      .where(and(eq(topics.workspaceId, workspace.id), eq(topics.id, id)));
    if (!found) throw notFound('That topic');
    const run = await touchRun(services, workspace.id, found.runId);
    const all = await topicsOf(db, run);
    const topic = all.find((one) => one.id === found.id) ?? found;
    const facts = corrected(topic.facts, correction, run);
    if (!facts.name && !facts.words && facts.details.length === 0)
      throw badInput('no_topic', 'Give it a name, or a line to say.');
    const given =
      correction.mediaIds &&
      (await resolveMedia(db, workspace.id, correction.mediaIds)).map((file) => file.id);

    await store(services, run, topic, { facts, mediaIds: given ?? topic.mediaIds });
    for (const other of all) {
      const mediaIds = other.mediaIds.filter((mediaId) => !given?.includes(mediaId));
      if (other !== topic && mediaIds.length < other.mediaIds.length)
        await store(services, run, other, { ...other, mediaIds });
    }
    const retold = correction.details || mustBeRetold(topic.facts, facts) ? topic.id : undefined;
    if (retold || given) await assignTopics(services, workspace, run, { corrected: retold });
    await wakeRuns(services, eq(runs.id, run.id));
    return run.id;
  });
}

function corrected(
  topic: Topic,
  { kind = topic.kind, name, price, date = topic.date, details: lines }: Correction,
  { brief }: Run,
): Topic {
  const typed = lines?.filter(Boolean);
  const phone = findFigures(typed?.join('\n') ?? '').find((figure) => figure.kind === 'phone')?.text ?? '';
  const told = typed ? { ...topic, details: typed, words: '', phone, place: '' } : topic;
  const facts = { ...restateTopic(told, { name, price: price && spellPrice(price) }), kind, date };
  if (date === topic.date) return facts;
  if (!date) {
    const details = facts.details.filter(
      (detail) => !findDays(detail, brief.day).some((day) => day.date === topic.date),
    );
    return kind === 'offer' ? { ...facts, details, words: facts.name ? '' : details.join('\n') } : facts;
  }

  const inSwahili = brief.language === 'sw';
  const day = dayName(date, inSwahili);
  const named = findDays([...facts.details, facts.words].join('\n'), brief.day).filter(
    (one) => one.date === topic.date,
  );
  const swaps = named.map(({ words }): Swap => [words, day]);
  if (swaps.length > 0)
    return {
      ...facts,
      details: facts.details.map((detail) => swapWords(detail, swaps)),
      words: swapWords(facts.words, swaps),
    };
  const line = kind === 'event' || kind === 'notice' ? day : `${inSwahili ? 'Hadi' : 'Until'} ${day}`;
  return { ...facts, details: [...facts.details, line], words: facts.words && `${facts.words}\n${line}` };
}

/** A product that this brief created is corrected along with its topic. One that existed before only gains photos. */
async function store(
  services: Services,
  run: Run,
  topic: TopicRow,
  { facts, mediaIds }: Pick<TopicRow, 'facts' | 'mediaIds'>,
) {
  const { db } = services;
  const { workspaceId } = run;
  const { productId, productSeen } = topic;
  const products = await listProducts(db, workspaceId);
  const twin = products.find(({ name }) => sameName(name, facts.name));
  const own = products.find(({ id }) => id === productId);
  // Once the product has been edited elsewhere, corrections of this topic no longer change it.
  const madeProduct =
    topic.madeProduct &&
    own?.details === '' &&
    !own.soldOut &&
    isDeepStrictEqual(linkTo(own).productSeen, productSeen);
  const save = (columns: Partial<TopicRow>) =>
    db
      .update(topics)
      .set({ facts, mediaIds, ...columns })
      .where(eq(topics.id, topic.id));

  if (productId && madeProduct) {
    const before = await loadFacts(db, workspaceId);
    const actor = await actorNow(db, await getWorkspace(db, workspaceId), run.authorId);
    if (facts.kind === 'offer' && facts.name && (!twin || twin.id === productId)) {
      const photos = (await filesAmong(db, workspaceId, mediaIds)).filter(({ kind }) => kind === 'image');
      const { after } = await changeProduct(services, workspaceId, productId, {
        name: facts.name,
        ...(facts.price !== topic.facts.price && !facts.date && { price: facts.price }),
        ...(mediaIds !== topic.mediaIds && {
          mediaIds: photos.slice(0, MAX_PRODUCT_PHOTOS).map(({ id }) => id),
        }),
      });
      await followChange(services, actor, before);
      return save(linkTo(after));
    }
    await deleteProduct(services, workspaceId, productId);
    await followChange(services, actor, before);
  }
  const newPhotos = mediaIds.filter((id) => !topic.mediaIds.includes(id));
  // A topic that now names another product must not keep the old product's photos.
  const hasLeft = productId !== null && !madeProduct && twin?.id !== productId;
  const shown = hasLeft ? [...newPhotos, ...(twin?.mediaIds ?? [])] : mediaIds;
  const [kept] = await keepAsProducts(services, run, [{ facts, mediaIds: shown, newPhotos }]);
  return save({ ...kept });
}
