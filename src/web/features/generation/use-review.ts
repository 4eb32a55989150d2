import { MAX_POSTS_PER_CALL } from '../../../domain/brief.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { countOf } from '../../../domain/text.ts';
import { api, causeOf } from '../../api/client.ts';
import { toast } from '../../ui/toast.ts';
import type { Batch, Card, ChangeBatch } from './use-batch.ts';
import { useLongTask } from './use-long-task.ts';

/** What can be done with a batch: edit, save one or all, and write the rest of its plan. */
export function useReview(batch: Batch, changeBatch: ChangeBatch) {
  const task = useLongTask();
  const unsaved = batch.cards.filter(({ saved }) => !saved);
  const unwrittenOn = (network: Network) =>
    Math.max(0, batch.perPlatform - batch.cards.filter((card) => card.network === network).length);
  const missing = batch.platforms.reduce((sum, network) => sum + unwrittenOn(network), 0);

  const changeCard = (id: string, fields: Partial<Card>) =>
    changeBatch((now) => ({
      ...now,
      cards: now.cards.map((card) => (card.id === id ? { ...card, ...fields } : card)),
    }));

  async function save({
    id,
    platform,
    text,
    type,
    attachments,
    scheduledTime,
    channelIds,
    options,
  }: Card): Promise<Card['saved']> {
    const refuse = (problem: string | undefined) => {
      changeCard(id, { problem });
      return undefined;
    };
    if (!scheduledTime) return refuse('Pick a time for this post.');
    try {
      const media = attachments.map((item) => item.id);
      const { post } = await api('POST /api/save-post', {
        body: { id, platform, text, type, media, scheduledTime, channelIds, options, idempotencyKey: id },
      });
      const saved = post.status === 'draft' ? 'draft' : 'scheduled';
      changeCard(id, { saved, text: post.postText, scheduledTime: post.scheduledTime, problem: undefined });
      return saved;
    } catch (error) {
      return refuse(causeOf(error));
    }
  }

  const saveAll = () =>
    task.run('Scheduling', unsaved.length, async (advance, signal) => {
      const outcomes: Card['saved'][] = [];
      for (const card of unsaved) {
        if (signal.aborted) break;
        outcomes.push(await save(card));
        advance(1);
      }
      const count = (outcome: Card['saved']) => outcomes.filter((one) => one === outcome).length;
      if (count('scheduled') > 0) toast('good', `${countOf(count('scheduled'), 'post')} scheduled.`);
      if (count('draft') > 0)
        toast(
          'info',
          `${countOf(count('draft'), 'draft')} kept.`,
          'Each says what it needs in the Scheduler.',
        );
      if (count(undefined) > 0)
        toast(
          'bad',
          `${countOf(count(undefined), 'post')} could not be saved.`,
          'Each says why on its card.',
        );
    });

  const writeRest = (allowRepeats: boolean) =>
    task
      .run('Writing', missing, async (advance, signal) => {
        changeBatch((now) => ({ ...now, shortfalls: [] }));
        for (const network of batch.platforms) {
          for (let left = unwrittenOn(network); left > 0 && !signal.aborted; left -= MAX_POSTS_PER_CALL) {
            const body = {
              ...batch.request,
              platforms: [network],
              count: Math.min(left, MAX_POSTS_PER_CALL),
              runId: batch.runId,
              allowRepeats,
            };
            const { posts, shortfalls } = await api('POST /api/generate-posts', { body });
            changeBatch((now) => ({
              ...now,
              cards: [...now.cards, ...posts],
              shortfalls: [...now.shortfalls, ...shortfalls],
            }));
            advance(shortfalls.length > 0 ? left : posts.length);
            if (shortfalls.length > 0) break;
          }
        }
      })
      .catch((error: unknown) => toast('bad', 'The rest could not be written.', causeOf(error)));

  return { task, unsaved, missing, changeCard, save, saveAll, writeRest };
}
