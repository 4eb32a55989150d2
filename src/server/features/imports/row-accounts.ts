import { type Entry } from '../../../domain/import/read-entries.ts';
import { missingFrom } from '../../../domain/networks/check-post.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import type { MediaFacts } from '../../../domain/networks/post-content.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { quoted } from '../../../domain/text/words.ts';
import type { NetworkChannel } from '../channels/channels.ts';

const plain = (name: string) => name.toLowerCase().replace(/^@/, '');

/** Which of the chosen accounts a row goes to, and what is left out of it and why. */
export function accountsOfRow(
  { networks, elsewhere, isDraft, text, options }: Entry,
  chosen: NetworkChannel[],
  media: MediaFacts[],
) {
  const isNamed = (channel: NetworkChannel, name: string) => plain(channel.name) === plain(name);
  const leftOut = elsewhere
    .filter((name) => !chosen.some((channel) => isNamed(channel, name)))
    .slice(0, 10)
    .map((name) => `Chapisha does not post to ${quoted(name)}.`);
  if (networks) {
    for (const network of networks) {
      if (!chosen.some((channel) => channel.network === network))
        leftOut.push(`No ${NETWORK_NAMES[network].short} account is connected and chosen.`);
    }
    if (networks.length + elsewhere.length === 0) leftOut.push('None of its platforms is TRUE.');
    const isWanted = (channel: NetworkChannel) =>
      networks.includes(channel.network) || elsewhere.some((name) => isNamed(channel, name));
    return { accounts: chosen.filter(isWanted), leftOut };
  }

  // A row that names no platform goes wherever its kind of media can. With nowhere to go, the checks say why.
  const needOf = ({ network }: NetworkChannel) => {
    const { needsMedia, maxImages, missing } = RULES[network];
    if (maxImages === 0 && !media.some(({ kind }) => kind === 'video')) return 'a video';
    return (needsMedia || missing) && media.length === 0 ? 'a picture or a video' : undefined;
  };
  const able = chosen.filter((channel) => !needOf(channel));
  if (able.length === 0) return { accounts: chosen, leftOut };
  for (const channel of chosen.filter(needOf))
    leftOut.push(`Not for ${NETWORK_NAMES[channel.network].short}, which needs ${needOf(channel)}.`);

  // Networks that need choices which the file lacks are left out, or every row would become a draft.
  const asking = able.filter(
    ({ network }) => missingFrom(network, { text, media, options: options[network] }).length > 0,
  );
  if (isDraft || asking.length === able.length) return { accounts: able, leftOut };
  for (const { network } of asking)
    leftOut.push(
      `Not for ${NETWORK_NAMES[network].short}, which needs choices such as privacy. To get drafts for it, import the file again with only that account.`,
    );
  return { accounts: able.filter((channel) => !asking.includes(channel)), leftOut };
}
