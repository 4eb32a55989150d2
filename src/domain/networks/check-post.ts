import { NETWORK_NAMES, type Network } from './network.ts';
import type { PostContent } from './post-content.ts';
import { RULES } from './rules.ts';

/** What this install can mend on the way. */
export interface Abilities {
  convertsVideo: boolean;
}

/** Why the network would refuse this post, as sentences; none when it would take it. */
export function checkPost(
  network: Network,
  post: PostContent,
  _abilities: Abilities = { convertsVideo: false },
): string[] {
  const { text, media } = post;
  const rules = RULES[network];
  const name = NETWORK_NAMES[network].short;
  const problems = checkText(network, text);
  if (media.length === 0 && rules.needsMedia) problems.push(`${name} needs an image. Add one to this post.`);
  else if (media.length === 0 && text.trim() === '') problems.push('A post needs some text or an image.');
  if (media.length > rules.maxImages) {
    problems.push(`${name} takes ${rules.maxImages} images in a post; this has ${media.length}.`);
  }
  return [...problems, ...(rules.postProblems?.(post) ?? [])];
}

export function checkText(network: Network, text: string): string[] {
  const { measure, maxLength, textProblems } = RULES[network];
  const name = NETWORK_NAMES[network].short;
  const length = measure(text);
  return [
    ...(length > maxLength
      ? [`Too long for ${name}: it counts ${length} characters and allows ${maxLength}.`]
      : []),
    ...(textProblems?.(text) ?? []),
  ];
}

/** What the user must still add before the post can be scheduled, as sentences. */
export function missingFrom(network: Network, post: PostContent): string[] {
  return RULES[network].missing?.(post) ?? [];
}
