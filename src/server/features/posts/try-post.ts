import type { Received } from '../../../contract/index.ts';
import { reasonsOf, untruthsOf } from '../../../domain/facts/untruths.ts';
import { cautionsOn, missingFrom } from '../../../domain/networks/check-post.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { maxLengthOf, RULES } from '../../../domain/networks/rules.ts';
import { takesSlot } from '../../../domain/posts/weekly-slots.ts';
import { countedText } from '../../../domain/sales/order-line.ts';
import { after, HOUR } from '../../../domain/time/durations.ts';
import { toWallClock } from '../../../domain/time/wall-clock.ts';
import { slipsIn } from '../../../domain/writing/slips.ts';
import type { Actor } from '../access/actor.ts';
import { listAllChannels } from '../channels/channels.ts';
import type { Services } from '../services.ts';
import { problemsOf, readContent } from './content.ts';
import { calendarOf, loadFacts } from './facts/load-facts.ts';
import { newPostReader } from './facts/record-post.ts';
import { readPostTime } from './post-time.ts';
import { chooseTargets } from './save-post.ts';
import { takenTimes } from './taken-times.ts';

/** Runs the checks of saving, and gives every finding for each account in place of one refusal. */
export async function tryPost(
  services: Services,
  { workspace }: Actor,
  input: Received<'POST /api/posts/check', 'body'>,
) {
  const { db, config, clock } = services;
  const targets = chooseTargets(await listAllChannels(db, workspace.id), input);
  const { contents } = await readContent(services, workspace.id, { ...input, draft: true }, targets);
  const scheduledAt = readPostTime(input.scheduledTime ?? 'now', workspace.timeZone, clock());
  const facts = await loadFacts(db, workspace.id);
  const { productIds } = input;
  const statedIn = await newPostReader(services, workspace, facts, { contents, scheduledAt, productIds });
  const { day } = calendarOf(clock(), workspace.timeZone)(scheduledAt);
  const products = facts.products.filter(({ id }) => productIds?.includes(id));
  const near = await takenTimes(db, workspace.id, {
    start: after(scheduledAt, -HOUR),
    end: after(scheduledAt, HOUR),
    channelIds: targets.flatMap(({ channel }) => channel?.id ?? []),
    except: input.except,
  });

  const accounts = contents.map((content) => {
    const { network, channel } = content;
    const name = NETWORK_NAMES[network].short;
    const clash =
      input.scheduledTime &&
      near.find(
        ({ at, channelId }) => channelId === channel?.id && takesSlot(at.getTime(), scheduledAt.getTime()),
      );
    return {
      channelId: channel?.id ?? null,
      network,
      length: RULES[network].measure(countedText(network, content)),
      maxLength: maxLengthOf(network, content.media.length > 0),
      problems: [
        ...(channel?.status === 'active' ? [] : [`Connect ${name} in My Platforms to send it.`]),
        ...problemsOf(config, network, content),
        ...missingFrom(network, content),
        ...reasonsOf(untruthsOf(statedIn(content), facts, day)),
      ],
      cautions: [
        ...cautionsOn(network, content),
        ...slipsIn(network, content.text, { brand: facts.contacts, products }),
        ...(clash
          ? [`${name} has another post at ${toWallClock(clash.at, workspace.timeZone).slice(-5)}.`]
          : []),
      ],
    };
  });
  return { ready: accounts.every(({ problems }) => problems.length === 0), accounts };
}
