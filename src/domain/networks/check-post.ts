import { countedText } from '../sales/order-line.ts';
import { unfixableFaults, megabytes, fixableFaults } from './check-video.ts';
import { formatOf, goesAsGif, isAnimated } from './formats.ts';
import { isNetwork, NETWORK_NAMES, type Outlet } from './network.ts';
import type { PostContent } from './post-content.ts';
import { maxLengthOf, RULES } from './rules.ts';

/** What this install can fix by itself while it sends a post. */
export interface InstallAbilities {
  convertsVideo: boolean;
}

const CANNOT_CONVERT = 'This site cannot convert video, so export it again with those settings.';

/** Why the network would refuse this post, as sentences; none when it would take it. */
export function checkPost(
  network: Outlet,
  post: PostContent,
  abilities: InstallAbilities = { convertsVideo: false },
): string[] {
  const rules = RULES[network];
  const format = formatOf(rules.formats, post);
  const wrongMedia = format?.needs && !format.suits(post.media) ? [format.needs] : checkFiles(network, post);
  return [
    ...(format?.bare ? [] : checkText(network, countedText(network, post), post.media.length > 0)),
    ...(wrongMedia.length > 0 ? wrongMedia : checkVideos(network, post, abilities)),
    ...checkThread(network, post),
    ...checkFirstComment(network, post),
    ...(rules.postProblems?.(post) ?? []),
  ];
}

export function checkText(network: Outlet, text: string, hasMedia = false): string[] {
  const { measure, textProblems } = RULES[network];
  const maxLength = maxLengthOf(network, hasMedia);
  const where = maxLength < RULES[network].maxLength ? ' under a picture or video' : '';
  const name = NETWORK_NAMES[network].short;
  const length = measure(text);
  return [
    ...(length > maxLength
      ? [`Too long for ${name}: it counts ${length} characters and allows ${maxLength}${where}.`]
      : []),
    ...(textProblems?.(text) ?? []),
  ];
}

/** What the user must still add before the post can be scheduled, as sentences. */
export function missingFrom(network: Outlet, post: PostContent): string[] {
  return RULES[network].missing?.(post) ?? [];
}

/** What the user should know about a post that goes out all the same, as sentences. */
export function cautionsOn(network: Outlet, post: PostContent): string[] {
  const rules = RULES[network];
  const name = NETWORK_NAMES[network].short;
  const freezes =
    isNetwork(network) && !rules.maxGifBytes && rules.maxImages > 0 && post.media.some(isAnimated);
  return [
    ...(freezes
      ? [`The GIF will not move on ${name}, which gets its first frame. For movement, use a video.`]
      : []),
    ...(rules.cautions?.(post) ?? []),
  ];
}

function checkFiles(network: Outlet, post: PostContent): string[] {
  const { text, media, options } = post;
  const rules = RULES[network];
  const name = NETWORK_NAMES[network].short;
  const hasLink = rules.previewsLinks && options?.link;
  const [first] = media;

  if (!first) {
    // A post that still lacks something is kept as a draft, not refused.
    if (missingFrom(network, post).length > 0) return [];
    if (rules.needsMedia) return [`${name} needs an image. Add one to this post.`];
    return text.trim() === '' && !hasLink ? ['A post needs some text or an image.'] : [];
  }
  if (hasLink) return [`${name} previews a link only on a post without media. Put the link in the text.`];
  if (goesAsGif(rules, media) && first.bytes > (rules.maxGifBytes ?? 0)) {
    return [
      `${name} takes a GIF of up to ${megabytes(rules.maxGifBytes ?? 0)}; this one is ${megabytes(first.bytes)}.`,
    ];
  }
  if (rules.maxGifBytes && media.length > 1 && media.some(isAnimated)) {
    return [`${name} takes one animated GIF in a post, with no other file beside it.`];
  }
  const hasVideo = media.some(({ kind }) => kind === 'video');
  if (hasVideo && !rules.mixesMedia) {
    return media.length > 1 ? [`${name} takes one video in a post, with no other file beside it.`] : [];
  }
  // Where only video is taken, an image leaves the post incomplete, which `missing` says.
  if (media.length <= rules.maxImages || rules.maxImages === 0) return [];
  return [
    `${name} takes ${rules.maxImages} ${hasVideo ? 'files' : 'images'} in a post; this has ${media.length}.`,
  ];
}

function checkVideos(network: Outlet, post: PostContent, { convertsVideo }: InstallAbilities): string[] {
  const name = NETWORK_NAMES[network].short;
  const videos = post.media.filter(({ kind }) => kind === 'video');
  if (videos.length === 0) return [];
  const rules = RULES[network].video?.(post);
  if (!rules) return [`${name} takes no video.`];

  const mendable = convertsVideo ? [] : videos.flatMap((video) => fixableFaults(name, video, rules));
  return [
    ...new Set([...videos.flatMap((video) => unfixableFaults(name, video, rules)), ...mendable]),
    ...(mendable.length > 0 ? [CANNOT_CONVERT] : []),
  ];
}

function checkThread(network: Outlet, { options }: PostContent): string[] {
  const { maxThreadParts } = RULES[network];
  const following = options?.thread ?? [];
  if (maxThreadParts === undefined) return [];
  if (following.length >= maxThreadParts) {
    return [`A thread can have ${maxThreadParts} parts; this has ${following.length + 1}.`];
  }
  return following.flatMap((text, index) => {
    const part = `Part ${index + 2} of the thread`;
    if (text.trim() === '') return [`${part} is empty. Write it or remove it.`];
    return checkText(network, text).map((problem) => `${part}: ${problem}`);
  });
}

export function checkFirstComment(network: Outlet, post: PostContent): string[] {
  const { maxCommentLength, measure, formats, textProblems } = RULES[network];
  const comment = post.options?.firstComment ?? '';
  if (maxCommentLength === undefined || comment.trim() === '') return [];
  const format = formatOf(formats, post);
  if (format?.bare) return [`A ${format.format} has no comments. Remove the first comment.`];

  const length = measure(comment);
  const name = NETWORK_NAMES[network].short;
  return [
    ...(length > maxCommentLength
      ? [
          `The first comment is too long for ${name}: it counts ${length} characters and allows ${maxCommentLength}.`,
        ]
      : []),
    ...(textProblems?.(comment) ?? []).map((problem) => `The first comment: ${problem}`),
  ];
}
