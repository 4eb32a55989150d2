const POST_URN = /^urn:li:(?:share|ugcPost|activity):\d(\d{18})$/;

/** As on LinkedIn, a post's activity has another number than the post. Every serial begins with 1. */
export const activityUrn = (postId: string) => `urn:li:activity:7${postId.slice(1)}`;

export const commentUrn = (postId: string, serial: string) =>
  `urn:li:comment:(${activityUrn(postId)},${serial})`;

/** Clients must cope with both kinds, so a video or a set of photos gets the other one. */
export function postUrn({ id, media }: { id: string; media: { video?: object }[] }): string {
  return `urn:li:${media.length > 1 || media[0]?.video ? 'ugcPost' : 'share'}:${id}`;
}

/** The serial of the post that a URN may name. The caller checks that it does. */
export function postIdIn(urn: string): string | undefined {
  const digits = POST_URN.exec(urn)?.[1];
  return digits && `1${digits}`;
}

export const isOrganization = (urn: string) => urn.startsWith('urn:li:organization:');

export const lastPartOf = (urn: string) => /([\w-]*)\)?$/.exec(urn)?.[1] ?? '';
