import { takesComments } from '../core/comments.ts';
import { sha256 } from '../core/credentials.ts';
import type { Post } from '../core/posts.ts';
import { DAY, HOUR, MINUTE } from '../core/time.ts';
import { PROFILES } from '../networks/profiles.ts';

export type Visit = { at: number; kind: 'comment' | 'message'; name: string; text: string };

const NAMES = `Achieng Baraka Chebet Dalmas Faraji Halima Imani Juma Kamau Makena Mutua Naliaka Njeri Otieno
  Rehema Wafula Wanjiku Zawadi`.split(/\s+/);

const PRICE = ['bei?', 'how much', 'hm', 'Ni how much?', 'Price please', 'Bei gani hii?', 'hm pls 🙏'];
const QUESTIONS = [
  'mko wapi',
  'delivery?',
  'size 40 iko?',
  'Where are you located?',
  'Mnafanya delivery Nakuru?',
  'Bado iko?',
  'What time do you open?',
  'How do I order?',
];
const COMPLIMENTS = ['This looks great!', 'Safi sana 🔥', 'Asante sana, nilipenda.', '😍😍', 'Kazi nzuri!'];
const NUISANCES = [
  'I ordered on Monday and nothing has come.',
  'Nimepiga simu mara tatu, hamshiki.',
  'Earn KES 5,000 a day from home! See win.example',
  'Follow me for 10k free followers',
];
const MESSAGES = [
  'Hi, how much is the one you posted?',
  'Habari, mko wapi?',
  'Do you deliver to Thika?',
  'Niaje, bei ya hiyo ni ngapi?',
  'Can I pay on delivery?',
];

/** Each comes up to half as late again. Tests count on the two quiet minutes before the first. */
const COMMENTS = [
  { after: 2.5 * MINUTE, texts: PRICE },
  { after: 12 * MINUTE, texts: QUESTIONS },
  { after: HOUR, texts: COMPLIMENTS },
  { after: 5 * HOUR, texts: [...PRICE, ...QUESTIONS] },
  { after: DAY, texts: [...COMPLIMENTS, ...NUISANCES] },
];
const MESSAGE = { after: 6 * MINUTE, texts: MESSAGES };
const POSTS_TO_A_MESSAGE = 3;
const UNSEEN = ['private', 'SELF_ONLY'];

/** Who comes to a post, in order of time. The post's id decides it all. */
export function visitsTo(post: Post): Visit[] {
  if (!takesComments(post) || post.replyTo || UNSEEN.includes(post.privacy ?? '')) return [];
  const dice = sha256(post.id);
  const roll = (die: number, sides: number) => dice.readUInt8(die) % sides;
  const visit = (kind: Visit['kind'], { after, texts }: typeof MESSAGE, turn: number): Visit => ({
    kind,
    at: post.publishedAt + after + (after * roll(10 + turn, 50)) / 100,
    name: `Sample ${NAMES[(roll(0, NAMES.length) + turn * 5) % NAMES.length]}`,
    text: texts[roll(20 + turn, texts.length)] ?? '',
  });

  const comments = COMMENTS.slice(0, 1 + roll(1, COMMENTS.length));
  const visits = comments.map((comment, turn) => visit('comment', comment, turn));
  if (PROFILES[post.account.network].hasMessages && roll(2, POSTS_TO_A_MESSAGE) === 0) {
    visits.push(visit('message', MESSAGE, COMMENTS.length));
  }
  return visits.toSorted((a, b) => a.at - b.at);
}
