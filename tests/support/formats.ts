export const [JPEG, GIF, MP4] = ['image/jpeg', 'image/gif', 'video/mp4'];
export const story = { format: 'story' };
const tiktok = { privacy: 'PUBLIC_TO_EVERYONE' };
const youtube = { title: 'Harvest day', privacy: 'public', madeForKids: false };

/** Every format of every network: the types of its files, and its options. */
export const FORMATS = {
  facebook: {
    photos: [[JPEG, JPEG]],
    text: [[]],
    link: [[], { link: 'https://example.com/honey' }],
    video: [[MP4]],
    reel: [[MP4], { format: 'reel', aiMedia: true }],
    'photo story': [[JPEG], story],
    'video story': [[MP4], story],
  },
  instagram: {
    image: [[JPEG], { aiMedia: true }],
    carousel: [[JPEG, MP4, JPEG]],
    reel: [[MP4]],
    'photo story': [[JPEG], story],
    'video story': [[MP4], story],
  },
  x: { images: [[JPEG, JPEG], { aiMedia: true }], text: [[]], GIF: [[GIF]], video: [[MP4]] },
  tiktok: { video: [[MP4], tiktok], photos: [[JPEG, JPEG], tiktok] },
  youtube: { video: [[MP4], youtube], short: [[MP4], { ...youtube, format: 'short' }] },
  telegram: { album: [[JPEG, JPEG]], photo: [[JPEG]], text: [[], { silent: true }], video: [[MP4]] },
  bluesky: { images: [[JPEG, JPEG]], link: [[], { link: 'https://example.com/honey' }], video: [[MP4]] },
  linkedin: {
    images: [[JPEG, JPEG]],
    text: [[]],
    link: [[], { link: 'https://example.com/honey' }],
    video: [[MP4], { title: 'Harvest day' }],
  },
  threads: {
    image: [[JPEG], { whoMayReply: 'followers_only' }],
    text: [[]],
    link: [[], { link: 'https://example.com/honey' }],
    video: [[MP4]],
    carousel: [[JPEG, MP4, JPEG]],
  },
};

/** The code with which each simulator answers the fault `refuse`. */
export const REFUSAL_CODES = {
  x: '403',
  facebook: '368/1404102',
  instagram: '25/2207050',
  tiktok: 'spam_risk_text',
  youtube: 'forbidden',
  telegram: '400',
  bluesky: 'InvalidRequest',
  linkedin: 'UNPROCESSABLE_ENTITY',
  threads: '100/0',
};
