import type { Comment } from '../../../core/comment-store.ts';
import { isOwn } from '../../../core/comments.ts';
import { count } from '../../../core/counters.ts';
import type { Message } from '../../../core/message-store.ts';
import { addMessage } from '../../../core/messages.ts';
import { findVisitor } from '../../../core/people.ts';
import { spendQuota } from '../../../core/quota.ts';
import { asParams, textOf, webUrl, type Params } from '../../../core/request.ts';
import { DAY, HOUR } from '../../../core/time.ts';
import type { World } from '../../../core/world.ts';
import type { Account } from '../../profiles.ts';
import { pageOf } from '../accounts.ts';
import { decoded, requirePageToken, type Call } from '../graph/call.ts';
import { graphError, invalidParameter } from '../graph/errors.ts';
import { answerUnlessFaulty } from '../graph/faults.ts';
import { featuresOf } from '../settings.ts';
import { requireMessaging, requirePrivateReplies } from './access.ts';

type Address = Pick<Message, 'account' | 'visitor' | 'answers'>;

const WEEK = 7 * DAY;
const MESSENGER_CHARACTERS = 1999;
const INSTAGRAM_BYTES = 1000;
const INSTAGRAM_PRIVATE_REPLIES_AN_HOUR = 750;
const SENDER_ACTIONS = ['typing_on', 'typing_off', 'mark_seen'];

/** Messenger and Instagram share the Page's edge. The recipient tells which is meant. */
export function sendMessage(call: Call, page: Account) {
  requirePageToken(call);
  const recipient = objectOf(call, 'recipient');
  const [id, commentId] = [textOf(recipient, 'id'), textOf(recipient, 'comment_id')];
  if (id !== undefined && commentId === undefined) return sendToPerson(call, page, id);
  if (commentId !== undefined && id === undefined) return replyPrivately(call, page, commentId);
  throw invalidParameter('The parameter recipient must have either id or comment_id');
}

export function takesPrivateReply(world: World, comment: Comment): boolean {
  return !isOwn(comment) && !comment.answeredPrivately && world.now() - comment.writtenAt < WEEK;
}

function sendToPerson(call: Call, page: Account, id: string) {
  const { world, params } = call;
  const known = findVisitor(world, id);
  if (!known || !isReachedThrough(page, known.account)) {
    throw graphError(100, '(#100) No matching user found', { subcode: 2018001 });
  }
  const { account, person: visitor } = known;
  requireMessaging(call, account);
  if ('sender_action' in params) {
    if ('message' in params) throw invalidParameter('Cannot send both message and state at the same time');
    if (SENDER_ACTIONS.includes(textOf(params, 'sender_action') ?? '')) return { recipient_id: id };
    throw invalidParameter(`Param sender_action must be one of {${SENDER_ACTIONS.join(', ')}}`);
  }
  count(world, `${account.network}.reply`);
  const content = readContent(call, account);
  const window = windowOf(call, account);
  const last = world.messages.withVisitor(id).findLast((message) => !message.isOwn);
  if (!last || world.now() - last.sentAt >= window) {
    throw graphError(10, '(#10) This message is sent outside of allowed window.', {
      subcode: account.network === 'instagram' ? 2534022 : 2018278,
    });
  }
  return deliver(call, { account, visitor }, content);
}

function replyPrivately(call: Call, page: Account, commentId: string) {
  const { world } = call;
  const comment = world.comments.find(commentId);
  if (!comment || !isReachedThrough(page, comment.account)) throw notEligible();
  const { account } = comment;
  const isInstagram = account.network === 'instagram';
  count(world, `${account.network}.reply`);
  requirePrivateReplies(call, account);
  const content = readContent(call, account);
  if (comment.answeredPrivately) {
    throw isInstagram
      ? graphError(-1, 'The comment that you are trying to reply to already has a reply.', {
          subcode: 2534023,
        })
      : graphError(10900, '(#10900) Activity already replied to');
  }
  if (!takesPrivateReply(world, comment)) throw notEligible();
  const key = `instagram/private-replies/${account.id}`;
  if (isInstagram && !spendQuota(world, key, INSTAGRAM_PRIVATE_REPLIES_AN_HOUR, HOUR).allowed) {
    throw graphError(613, '(#613) Calls to this api have exceeded the rate limit.', { transient: true });
  }
  return deliver(call, { account, visitor: comment.author, answers: comment.id }, content);
}

function deliver(call: Call, address: Address, content: ReturnType<typeof readContent>) {
  const { world, clientId } = call;
  const unreachable = () =>
    graphError(551, '(#551) This person isn’t available right now.', { subcode: 1545041 });
  return answerUnlessFaulty(call, address.account, unreachable, () => {
    const comment = world.comments.find(address.answers ?? '');
    if (comment) world.comments.save({ ...comment, answeredPrivately: true });
    const { id } = addMessage(world, { ...address, ...content, isOwn: true, clientId });
    return { recipient_id: address.visitor.id, message_id: id };
  });
}

/** How long after the person's last message this kind of message may be sent. */
function windowOf({ world, params }: Call, account: Account): number {
  const type = textOf(params, 'messaging_type') ?? (account.network === 'instagram' ? 'RESPONSE' : '');
  if (!['RESPONSE', 'UPDATE', 'MESSAGE_TAG'].includes(type)) {
    throw invalidParameter('Param messaging_type must be one of {RESPONSE, UPDATE, MESSAGE_TAG}');
  }
  if (type !== 'MESSAGE_TAG' && !('tag' in params)) return DAY;
  if (type !== 'MESSAGE_TAG' || params.tag !== 'HUMAN_AGENT') {
    throw invalidParameter('The only tag is HUMAN_AGENT, with messaging_type MESSAGE_TAG');
  }
  if (featuresOf(world).humanAgent) return WEEK;
  throw graphError(
    10,
    "(#10) To use 'Human Agent', your use of this endpoint must be reviewed and approved.",
    {
      status: 403,
    },
  );
}

function readContent(call: Call, account: Account): Pick<Message, 'text' | 'attachment' | 'metadata'> {
  const message = objectOf(call, 'message');
  const text = textOf(message, 'text') ?? '';
  const metadata = textOf(message, 'metadata');
  if ('attachment' in message) {
    const { type, payload } = asParams(message.attachment);
    const url = webUrl(textOf(asParams(payload), 'url'))?.href;
    if (type === 'image' && url && text === '') return { text, metadata, attachment: { type, url } };
    throw invalidParameter('The sandbox takes an attachment of type image, with a url and without text');
  }
  if (text.trim() === '')
    throw invalidParameter('Message cannot be empty, must provide valid attachment or text');
  if (account.network === 'instagram' && Buffer.byteLength(text) > INSTAGRAM_BYTES) {
    throw invalidParameter(`Length of param message[text] must be at most ${INSTAGRAM_BYTES} bytes`);
  }
  if (text.length > MESSENGER_CHARACTERS) {
    throw invalidParameter(`Length of param message[text] must be at most ${MESSENGER_CHARACTERS}`);
  }
  return { text, metadata };
}

function isReachedThrough(page: Account, account: Account): boolean {
  return ['facebook', 'instagram'].includes(account.network) && pageOf(account).id === page.id;
}

function objectOf({ params }: Call, name: string): Params {
  return asParams(decoded(params[name], name));
}

function notEligible() {
  return graphError(100, '(#100) The comment is invalid for a private reply', { subcode: 2534025 });
}
