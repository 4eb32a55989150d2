import { NETWORK_NAMES, type Network } from './network.ts';
import { RULES } from './rules.ts';

export interface PostContent {
  text: string;
  media: readonly { kind: 'image' | 'video' }[];
}

/** Why the network would refuse this post, as sentences; none when it would take it. */
export function checkPost(network: Network, { text, media }: PostContent): string[] {
  const rules = RULES[network];
  const name = NETWORK_NAMES[network].short;
  const problems = checkText(network, text);
  if (media.length === 0 && rules.needsMedia) problems.push(`${name} needs an image. Add one to this post.`);
  else if (media.length === 0 && text.trim() === '') problems.push('A post needs some text or an image.');
  if (media.length > rules.maxImages) {
    problems.push(`${name} takes ${rules.maxImages} images in a post; this has ${media.length}.`);
  }
  return problems;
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
