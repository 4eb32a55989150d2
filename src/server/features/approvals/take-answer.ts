import type { Received } from '../../../contract/index.ts';
import { NOTE_FIELD } from '../../../contract/review-page.ts';
import { MAX_LINK_POSTS, MAX_NOTE_LENGTH } from '../../../domain/posts/approval.ts';
import { countOf } from '../../../domain/text/words.ts';
import { HOUR } from '../../../domain/time/durations.ts';
import { AppError, badInput, conflict, notFound } from '../../infra/errors.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import type { Actor } from '../access/actor.ts';
import type { Services } from '../services.ts';
import { approvePosts, requestChanges, type Seen } from './decide.ts';
import { postIdsOf, type OpenLink } from './review-links.ts';

// Enough to go through the largest link one post at a time.
const ANSWERS: RateLimit = {
  name: 'review',
  what: 'answers on this link',
  max: MAX_LINK_POSTS,
  windowMs: HOUR,
};

type Form = Received<'POST /review/:token', 'body'>;

interface Outcome {
  approved: number;
  noted: number;
  /** Notes that are not stored, by post. */
  unsent: Map<string, string>;
  /** The post at which to show the page. */
  postId?: string | undefined;
  refusal?: AppError;
}

/** Whichever button was pressed, the page's notes are sent first. Nothing is approved unless all of them were. */
export async function takeAnswer(
  services: Services,
  link: OpenLink,
  form: Form,
  pressed?: string,
): Promise<Outcome> {
  const { verdict } = form;
  const seen = readSeen(pressed ?? form.seen);
  const notes = readNotes(form, seen[0]?.id);
  const postId = verdict === 'approve' || verdict === 'changes' ? seen[0]?.id : undefined;
  const outcome: Outcome = { approved: 0, noted: 0, unsent: new Map(notes), postId };
  if (verdict === 'turn-page' && notes.size === 0) return outcome;
  const client = actorOfLink(link);
  const refuse = (error: unknown, at = postId) => {
    if (!(error instanceof AppError)) throw error;
    if (!outcome.refusal) Object.assign(outcome, { refusal: error, postId: at });
  };

  try {
    await countAttempt(services, ANSWERS, link.id);
    const ours = new Set((await postIdsOf(services.db, link.id)).map(({ id }) => id));
    if (![...seen.map(({ id }) => id), ...notes.keys()].every((id) => ours.has(id)))
      throw notFound('That post');

    for (const [id, note] of notes) {
      try {
        await requestChanges(services, client, id, withinLimit(note));
        outcome.unsent.delete(id);
        outcome.noted += 1;
      } catch (error) {
        refuse(error, id);
      }
    }
    if (outcome.refusal || verdict === 'turn-page') return outcome;
    if (verdict === 'changes') {
      if (postId && notes.has(postId)) return outcome;
      throw badInput('no_note', 'Say what should change.');
    }

    const onlyPending = verdict === 'approve-rest';
    const rest = seen.filter(({ id }) => !notes.has(id));
    const { approved, refused } = await approvePosts(services, client, rest, { onlyPending });
    outcome.approved = approved.length;
    const mixed = `${countOf(approved.length, 'post')} approved. ${refused.length} changed after you opened this page, so look at what still waits.`;
    if (refused[0]) throw conflict('changed', onlyPending ? mixed : refused[0].message);
  } catch (error) {
    refuse(error);
  }
  return outcome;
}

/** A link carries its maker's right to approve, for the posts that it lists. */
function actorOfLink({ id: linkId, reviewer, workspace }: OpenLink): Actor {
  const via = { kind: 'review-link', linkId, reviewer } as const;
  return { workspace, userId: null, role: 'editor', via, scopes: ['publish'] };
}

function readSeen(list: string): Seen[] {
  return list
    .split(',')
    .filter(Boolean)
    .map((item) => {
      const [id = '', version] = item.split(':');
      return { id, version: Number(version) };
    });
}

/** What was typed on the page, by post. */
export function readNotes(form: Form, firstId = ''): Map<string, string> {
  const fields = Object.entries({ [NOTE_FIELD + firstId]: form.note, ...form });
  const notes = fields
    .filter(([name]) => name.startsWith(NOTE_FIELD))
    // A form sends each line break as two characters, though the page counted it as one.
    .map(([name, typed]) => [name.slice(NOTE_FIELD.length), typed.replaceAll('\r\n', '\n').trim()] as const);
  return new Map(notes.filter(([, note]) => note !== ''));
}

function withinLimit(note: string): string {
  if (note.length <= MAX_NOTE_LENGTH) return note;
  throw badInput('long_note', `The note can be at most ${countOf(MAX_NOTE_LENGTH, 'character')}.`);
}
