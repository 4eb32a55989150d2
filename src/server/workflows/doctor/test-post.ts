import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { livePostRules } from '../../../domain/networks/live-post.ts';
import { isBilled, NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { chargePost, postCost } from '../../features/billing/network-spend.ts';
import type { NetworkChannel } from '../../features/channels/channels.ts';
import type { Connection } from '../../features/channels/connection.ts';
import { withChannel } from '../../features/channels/with-channel.ts';
import type { Services } from '../../features/services.ts';
import { packagePath } from '../../infra/paths.ts';
import { hasRemedy } from '../../integrations/networks/outcome.ts';
import type { Progress, Published, Sending } from '../../integrations/networks/publisher.ts';
import { examine, fail, note, ok, type Finding, type Verdict } from './finding.ts';

const PICTURE = 'images/sharing.jpg';
const WAITS = [0, 2 * SECOND, 5 * SECOND, 10 * SECOND, 20 * SECOND];

interface Trial {
  services: Services;
  channel: NetworkChannel;
  name: string;
  sending: Omit<Sending, 'account'>;
  calledAt?: Date;
  post?: Published | undefined;
}

/** Publishes one labelled post with a picture, by the calls that a real one makes, then reads it back and deletes it. */
export async function sendTestPost(services: Services, channel: NetworkChannel): Promise<Finding[]> {
  const trial: Trial = {
    services,
    channel,
    name: NETWORK_NAMES[channel.network].short,
    sending: newPost(services),
  };
  const signIn = await examine(
    'Sign-in',
    async () => {
      await onNetwork(trial, ({ client, account }) => client.auth.check(account, services.clock()));
      return ok(`${trial.name} accepts the connection to ${channel.name}.`);
    },
    'Connect it again in My Platforms.',
  );
  if (signIn.state === 'fail') return [signIn];
  const published = await examine('Publish', () => publish(trial));
  const { calledAt } = trial;
  if (!calledAt) return [signIn, published];
  return [
    signIn,
    published,
    await examine('Read back', () => readBack(trial, calledAt)),
    await examine('Delete', () => remove(trial), 'Delete it by hand.'),
  ];
}

function newPost({ config, clock, ownOrigin }: Services): Trial['sending'] {
  const image = {
    altText: "Chapisha's logo",
    size: { width: 1200, height: 630 },
    read: () => readFile(packagePath('dist', 'web', PICTURE)),
    publicUrl: () => Promise.resolve(`${config.PUBLIC_URL ?? ownOrigin()}/${PICTURE}`),
  };
  let progress: Progress = {};
  return {
    // The code makes each text new, since some networks refuse a repeat.
    text: `Test post from Chapisha (${randomUUID().slice(0, 8)}). Please ignore it.`,
    options: {},
    images: [image],
    files: [{ image }],
    published: [],
    now: clock,
    progress: () => progress,
    saveProgress: (next) => Promise.resolve(void (progress = next)),
  };
}

function onNetwork<Result>(
  trial: Trial,
  work: (connection: Connection, sending: Sending) => Promise<Result>,
) {
  return withChannel(trial.services, trial.channel, (connection) => {
    trial.channel = { ...connection.channel, network: trial.channel.network };
    return work(connection, { ...trial.sending, account: connection.account });
  });
}

async function publish(trial: Trial): Promise<Verdict> {
  const { services, channel, name } = trial;
  const cost =
    isBilled(channel.network) && postCost(channel.network, randomUUID(), { ...trial.sending, media: [] });
  if (cost && (await chargePost(services, channel.workspaceId, cost)))
    return fail(`This month's ${name} budget is spent.`);

  for (const wait of WAITS) {
    await delay(wait);
    try {
      const answer = await onNetwork(trial, async ({ client: { publisher } }, sending) => {
        const prepared = await publisher.prepare(sending);
        trial.calledAt = services.clock();
        return publisher.publish(sending, prepared);
      });
      if (!('remoteId' in answer)) return ok(`${name} took the post, and is still working on it.`);
      trial.post = answer;
      return ok(`It went out${answer.url ? ` at ${answer.url}` : '.'}`);
    } catch (error) {
      if (hasRemedy(error, 'pending', 'retry', 'reconnect', 'rejected')) delete trial.calledAt;
      if (trial.calledAt) return note(`${name} gave no clear answer, so it was not sent again.`);
      if (!hasRemedy(error, 'pending')) throw error;
    }
  }
  return fail(`${name} was still preparing the picture, so nothing was published.`);
}

async function readBack(trial: Trial, calledAt: Date): Promise<Verdict> {
  const { name } = trial;
  for (const wait of WAITS) {
    await delay(wait);
    const finding = await onNetwork(trial, ({ client }, sending) => client.publisher.find(sending, calledAt));
    if (finding.kind === 'cannot-look') return note(`${name} does not let us read this account's posts.`);
    if (finding.kind === 'failed') return fail(finding.reason);
    const found = finding.kind === 'candidates' ? finding.posts[0] : finding.kind === 'found' && finding.post;
    if (!found) continue;
    trial.post ??= found;
    return ok(`${name} shows the post, so one whose answer is lost can be found.`);
  }
  return fail(`${name} did not show the post to us.`);
}

async function remove(trial: Trial): Promise<Verdict> {
  const { services, channel, name, post } = trial;
  const remoteId = post?.remoteId ?? null;
  if (remoteId === null || !livePostRules({ network: channel.network, remoteId, options: {} }).deletes)
    return note(`We cannot delete it. If it is on ${name}, delete it there.`);
  const live = { remoteId, partIds: [remoteId], options: {}, publishedAt: services.clock() };
  await onNetwork(trial, async ({ client, account }) =>
    client.livePosts?.remove(account, live, services.clock()),
  );
  return ok('It is deleted.');
}
