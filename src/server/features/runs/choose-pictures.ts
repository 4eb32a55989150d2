import type { Brand } from '../../../domain/brand/brand.ts';
import { checkPost } from '../../../domain/networks/check-post.ts';
import type { Network } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import { contactLine, designFor } from '../../../domain/posters/design.ts';
import type { Angle, PosterCopy } from '../../../domain/writing/idea.ts';
import type { Topic } from '../../../domain/writing/topic.ts';
import { hasFfmpeg } from '../media/ffmpeg.ts';
import { loadFiles } from '../media/load-files.ts';
import type { Media } from '../media/media.ts';
import { identityOf, type Identity } from '../posters/artwork.ts';
import { pictureMaker } from '../posters/picture-maker.ts';
import { storePoster } from '../posters/store-poster.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import type { Run, TopicRow } from './tables.ts';

export interface Pictured {
  topics: TopicRow[];
  networks: Network[];
  angle: Angle;
  poster: PosterCopy;
  position: number;
  turn: number;
  /** A tease or a greeting, which shows no product. */
  isBare: boolean;
}

/** Gives the files of an idea's wording on each network. */
export type ChoosePictures = (idea: Pictured) => Promise<(network: Network) => Media[]>;

/**
 * A post shows only its own topics' photos. A list shows one of each, and a single topic alternates between
 * plain photos and posters. A post with no photo gets a generated picture if one was asked for, and otherwise
 * a plain poster.
 */
export function pictureChooser(
  services: Services,
  workspace: Workspace,
  { mediaOption, aiPictures, selectedMedia }: Run['pictures'],
  brand: Brand,
): ChoosePictures {
  const isManual = mediaOption === 'manual';
  const makePicture = aiPictures && !isManual ? pictureMaker(services, workspace.id) : undefined;
  const suits = (network: Network, file: Media) =>
    (file.kind === 'video' || RULES[network].maxImages > 0) &&
    checkPost(network, { text: '', media: [file] }, { convertsVideo: hasFfmpeg(services.config) }).length ===
      0;
  let identity: Promise<Identity> | undefined;

  async function draw({ topics, networks, angle, poster, position }: Pictured, photo: Media | undefined) {
    const { kicker: label, price: badge, headline, detail } = poster;
    // Bad news gets the plainest layout.
    const look =
      topics[0]?.facts.kind === 'apology' ? { angle: 'story' as const, position: 0 } : { angle, position };
    const design = designFor(
      { ...look, words: { label, badge, headline, detail }, hasPhoto: !!photo },
      brand,
    );
    const [size] = networks
      .filter((network) => RULES[network].maxImages > 0)
      .map((network) => RULES[network].posterSize)
      .toSorted((a, b) => b.height / b.width - a.height / a.width);
    if (!size) return [];
    identity ??= identityOf(services, workspace, brand);
    const words = { ...design.words, contact: contactOn(brand, topics[0]?.facts) };
    return [
      await storePoster(services, workspace.id, {
        identity: await identity,
        design: { ...design, words },
        size,
        photo,
      }),
    ];
  }

  return async (idea) => {
    const { topics, networks, turn, isBare } = idea;
    const filesOf = await loadFiles(
      services.db,
      workspace.id,
      topics.flatMap(({ mediaIds }) => mediaIds),
    );
    const owns = isBare && !isManual ? [] : topics.map(({ mediaIds }) => filesOf(mediaIds));
    const [own = []] = owns;
    const isList = topics.length > 1;
    const photos = isList ? [] : own.filter(({ kind }) => kind === 'image');
    const isPlain = isManual || (turn % 2 === 0 && turn < Math.max(1, photos.length));

    function asTheyAre(network: Network): Media[] {
      const { maxImages } = RULES[network];
      const each = owns.map((files) =>
        files.filter((file) => suits(network, file) && (!isList || file.kind === 'image')),
      );
      const shown = [...new Set(each.flatMap((files) => files[turn % files.length] ?? []))];
      return isList || isPlain || photos.length === 0 || maxImages === 0
        ? shown.slice(0, Math.max(1, maxImages))
        : [];
    }
    const goesBare = (network: Network) =>
      RULES[network].maxImages === 0 ||
      (isManual && selectedMedia.length === 0 && !RULES[network].needsMedia);
    const lacking = networks.filter((network) => asTheyAre(network).length === 0 && !goesBare(network));
    const subject = topics[0]?.facts.name || idea.poster.headline;
    const photo =
      photos[turn % photos.length] ??
      (lacking.length > 0 && !isBare ? (await makePicture?.(subject))?.[0] : undefined);
    const poster = await draw({ ...idea, networks: lacking }, photo);
    return (network) => (lacking.includes(network) ? poster : asTheyAre(network));
  };
}

/** A poster's contact line. Details in the brief take priority over the brand's. */
export function contactOn(brand: Brand, topic: Topic | undefined): string {
  const { phone = '', place = '', words = '' } = topic ?? {};
  const hasOwnPayment = /\b(?:till|pay ?bill)\W+(?:\w+\W+)?\d{5}/i.test(words);
  const payment = hasOwnPayment && { till: '', paybill: '' };
  return contactLine(
    { ...brand, ...payment, whatsapp: phone || brand.whatsapp, place: place || brand.place },
    { byCall: phone !== '' && !/whats/i.test(words) },
  );
}
