import { nextId } from '../../../core/counters.ts';
import { publishUnlessFaulty } from '../../../core/faults.ts';
import { textOf } from '../../../core/request.ts';
import { settingsOf } from '../../../core/settings.ts';
import { DAY, SECOND } from '../../../core/time.ts';
import type { World } from '../../../core/world.ts';
import type { Account } from '../../profiles.ts';
import type { Call } from '../graph/call.ts';
import { graphError, invalidParameter } from '../graph/errors.ts';
import { expireToken, throttle } from '../graph/faults.ts';
import { containers, finishedContainer } from './containers.ts';

const POSTS_A_DAY = 50;
const POSTS_A_DAY_WHEN_LIFTED = 1_000_000;

export function publishContainer(call: Call, account: Account) {
  const { world } = call;
  const id = textOf(call.params, 'creation_id');
  if (!id) throw invalidParameter('The parameter creation_id is required');
  const container = finishedContainer(world, account, id);
  if (container.isCarouselItem) throw invalidParameter('A carousel item cannot be published on its own');
  const quota = publishingLimit(world, account);
  if (quota.quota_usage >= quota.config.quota_total) {
    throw graphError(9, 'You reached the maximum number of posts allowed in 24 hours.', { subcode: 2207042 });
  }

  return publishUnlessFaulty(world, call.reply, {
    network: 'instagram',
    publish() {
      const { caption: text, media, format, extras: options, cover } = container;
      const post = {
        id: nextId(world),
        account,
        text,
        media,
        format,
        options,
        cover,
        publishedAt: world.now(),
      };
      world.posts.add(post);
      containers(world).put(id, { ...container, published: true });
      return { id: post.id };
    },
    // Instagram has been seen to answer this for a post that went live.
    serverError: () =>
      graphError(4, 'Application request limit reached', { subcode: 2207051, transient: false }),
    refusal: () => graphError(25, 'The Instagram account is restricted.', { subcode: 2207050 }),
    rateLimit: () => throttle(account),
    expireToken: () => expireToken(call),
  });
}

export function publishingLimit(world: World, account: Account) {
  const since = world.now() - DAY;
  const total = settingsOf(world).quotasLifted ? POSTS_A_DAY_WHEN_LIFTED : POSTS_A_DAY;
  return {
    quota_usage: world.posts.countSince(account, since),
    config: { quota_total: total, quota_duration: DAY / SECOND },
  };
}
