import type { Received } from '../../../contract/index.ts';
import { checkPost, missingFrom } from '../../../domain/networks/check-post.ts';
import type { Outlet } from '../../../domain/networks/network.ts';
import type { PostContent, PostOptions } from '../../../domain/networks/post-content.ts';
import type { Config } from '../../infra/config.ts';
import { badInput } from '../../infra/errors.ts';
import type { Channel } from '../channels/channels.ts';
import { hasFfmpeg } from '../media/ffmpeg.ts';
import { resolveMedia, type Media } from '../media/media.ts';
import type { Services } from '../services.ts';
import { requireCovers } from './covers.ts';

type ContentInput = Pick<
  Received<'PUT /api/posts/:id', 'body'>,
  'text' | 'media' | 'options' | 'variants' | 'draft'
>;

export interface Target {
  network: Outlet;
  channel: Channel | undefined;
}

const keyOf = ({ network, channel }: Target) => channel?.id ?? network;

/** What one delivery sends. */
export interface Content {
  text: string;
  media: Media[];
  options: PostOptions;
}

export function problemsOf(config: Config, network: Outlet, content: PostContent): string[] {
  return checkPost(network, content, { convertsVideo: hasFfmpeg(config) });
}

/** Refuses what a network would refuse, except in a draft. Gives what the user must still add or mend, or null. */
export function checkContents(
  config: Config,
  all: (Content & { network: Outlet })[],
  isDraft = false,
): string | null {
  const problems = new Set(all.flatMap((content) => problemsOf(config, content.network, content)));
  if (problems.size > 0 && !isDraft) throw badInput('refused_by_network', [...problems].join(' '));
  const missing = new Set(all.flatMap((content) => missingFrom(content.network, content)));
  return [...problems, ...missing].join(' ') || null;
}

/** Lays each target's variant over the post, and checks the results. */
export async function readContent<One extends Target>(
  { db, config }: Services,
  workspaceId: string,
  input: ContentInput,
  targets: One[],
) {
  const variants = new Map(
    input.variants?.map((variant) => ['network' in variant ? variant.network : variant.channelId, variant]),
  );
  if (variants.size < (input.variants?.length ?? 0))
    throw badInput('bad_variant', 'An account can have only one variant.');
  if ([...variants.keys()].some((key) => !targets.some((target) => keyOf(target) === key)))
    throw badInput('bad_variant', 'A variant names an account that the post is not going to.');

  await requireCovers(
    db,
    workspaceId,
    [input, ...variants.values()].map(({ options }) => options),
  );
  const shared = { text: input.text, media: await resolveMedia(db, workspaceId, input.media) };
  const contents: (One & Content)[] = [];
  for (const target of targets) {
    const variant = variants.get(keyOf(target));
    contents.push({
      ...target,
      text: variant?.text ?? shared.text,
      media: variant?.media ? await resolveMedia(db, workspaceId, variant.media) : shared.media,
      options: { ...input.options, ...variant?.options },
    });
  }
  return { shared, contents, missing: checkContents(config, contents, input.draft) };
}

/** A delivery stores only how it differs from its post. Gives its columns, and its own files. */
export function asVariant(
  deliveryId: string,
  { text, media, options }: Content,
  shared: Omit<Content, 'options'>,
) {
  const hasOwnMedia = media.map(({ id }) => id).join() !== shared.media.map(({ id }) => id).join();
  return {
    columns: { id: deliveryId, ownText: text === shared.text ? null : text, hasOwnMedia, options },
    files: hasOwnMedia ? filesOf(deliveryId, media) : [],
  };
}

export function filesOf(deliveryId: string | null, media: Media[]) {
  return media.map(({ id }) => ({ deliveryId, mediaId: id }));
}
