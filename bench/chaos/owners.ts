import { NETWORKS } from '../../src/domain/networks/network.ts';
import { RULES } from '../../src/domain/networks/rules.ts';
import { FORMATS, GIF, JPEG, MP4 } from '../../tests/support/formats.ts';
import { anyVideo, fixture, picture } from '../../tests/support/pictures.ts';
import type { Site } from '../support/site.ts';
import { newAnswerer } from './answerers.ts';
import type { Claim } from './judge.ts';

export type Owner = Awaited<ReturnType<typeof newOwner>>;

const COMMENTED = ['facebook', 'instagram', 'youtube', 'telegram', 'linkedin'];

/** A user with an account of their own on each network, who does all that a person would, except decide or resend a post. */
export async function newOwner(site: Site, repliesEach: number) {
  const user = await site.newUser();
  for (const network of NETWORKS) await user.connect(network, 'new');
  const channels = await user.channels();
  const photo = async (colour: string) =>
    user.upload('a.jpg', await picture(400, 400, colour).jpeg().toBuffer());
  const files = {
    [JPEG]: [await photo('gold'), await photo('teal')],
    [GIF]: [await user.upload('a.gif', await fixture('animated.gif'))],
    [MP4]: [await user.upload('a.mp4', await anyVideo())],
  };
  const claims = new Map<string, Claim>();

  return {
    inbox: await newAnswerer(site, user, channels, repliesEach),

    /** Schedules one post to all the accounts, in a format drawn for each. */
    async schedule(text: string, time: Date, random: () => number) {
      const variants = channels.map(({ id, network }) => {
        const formats = formatsOf(network, text);
        const [types, options] = formats[Math.floor(random() * formats.length)];
        const unused = structuredClone(files);
        const comment = COMMENTED.includes(network) && random() < 0.25 && { firstComment: 'Karibu' };
        const media = types.map((type) => unused[type].shift().id);
        return { channelId: id, media, options: { ...options, ...comment } };
      });
      const channelIds = channels.map(({ id }) => id);
      const post = await user.save({ text, channelIds, variants, scheduledTime: time.toISOString() });
      for (const { id, network, channelId, options } of post.deliveries) {
        const account = channels.find((channel) => channel.id === channelId).handle;
        claims.set(id, { network, account, texts: [text, ...(options.thread ?? [])] });
      }
    },

    /** Connects again the accounts whose tokens have died, and says how many they were. */
    async reconnect(): Promise<number> {
      const dead = (await user.channels()).filter(({ needsReconnect }) => needsReconnect);
      for (const { network, handle } of dead) await user.connect(network, handle);
      return dead.length;
    },

    async readClaims(): Promise<Claim[]> {
      const shown = new Map<string, Claim['shown']>(
        (await user.posts()).flatMap(({ deliveries }) => deliveries).map((one) => [one.id, one]),
      );
      return [...claims].map(([id, claim]) => ({ ...claim, shown: shown.get(id) }));
    },
  };
}

/** Stories are left out: they carry no text by which the judge could know them. */
function formatsOf(network: string, text: string) {
  const formats = Object.entries<any>(FORMATS[network]).filter(([name]) => !name.endsWith('story'));
  const thread = [[], { thread: [`${text}, part two`, `${text}, part three`] }];
  return [...formats.map(([, format]) => format), ...(RULES[network].maxThreadParts ? [thread] : [])];
}
