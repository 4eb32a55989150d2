import type { Network } from '../../../domain/networks/network.ts';
import type { DeliveryState, Hold } from '../../../domain/posts/delivery.ts';
import type { MemberRole } from '../../../domain/team/roles.ts';

/** Why a delivery's state or holds changed. */
export type DeliveryCause =
  // A person saved, edited, scheduled, moved, cancelled, settled or deleted it.
  | 'person'
  // A worker claimed it, or recorded how its attempt ended.
  | 'attempt'
  // The network was still processing it at the deadline.
  | 'deadline'
  | 'hold-added'
  | 'hold-lifted'
  // A hold was lifted too long after its time.
  | 'overdue'
  | 'facts'
  // It is true again, but its time passed while it was held as stale.
  | 'missed-while-stale'
  | 'channel-erased'
  | 'restore';

export interface DeliveryEvent {
  type: `delivery.${DeliveryState | 'held'}`;
  data: {
    deliveryId: string;
    postId: string;
    channelId: string | null;
    holds: Hold[];
    problem: string | null;
    cause: DeliveryCause;
  };
}

/** A published post's words were changed on its network. */
interface LiveEditEvent {
  type: 'post.edited_live';
  data: { deliveryId: string; postId: string; channelId: string | null };
}

interface ReconnectEvent {
  type: 'channel.needs_reconnect';
  data: { channelId: string; problem: string };
}

interface ConnectedEvent {
  type: 'channel.connected';
  data: { channelId: string; byClient: boolean };
}

/** A client tried to connect a network for which the plan has no room. */
interface NoRoomEvent {
  type: 'channel.no_room';
  data: { network: Network };
}

/** A teammate, or a client under the name that their review link was made for. */
export interface Person {
  userId: string | null;
  role: MemberRole;
  reviewer: string | null;
}

export interface ApprovalAskedEvent {
  type: 'approval.asked';
  data: { postIds: string[]; by: Person; of: 'team' | 'client' };
}

export interface ApprovalDecidedEvent {
  type: 'approval.decided';
  data: { postIds: string[]; by: Person; verdict: 'approved' | 'changes'; note: string | null };
}

export interface ApprovalWithdrawnEvent {
  type: 'approval.withdrawn';
  /** `altTextOf` names a file whose alt text changed. Without one, the posts were reworded. */
  data: { postIds: string[]; by: Person; altTextOf: string | null };
}

export interface ApprovalMissedEvent {
  type: 'approval.missed';
  data: { postIds: string[]; authorId: string | null };
}

export interface TeamNoteEvent {
  type: 'approval.noted';
  data: { postId: string; by: Person; note: string };
}

interface SaleEvent {
  type: 'sale.recorded' | 'sale.undone';
  data: {
    saleId: string;
    postId: string | null;
    productId: string | null;
    channelId: string | null;
    inboxItemId: string | null;
    reference: string | null;
    quantity: number;
    /** In KES, for the whole quantity. */
    amount: number;
  };
}

/** `inbox.answered` is recorded for an item's first answer, wherever that was written. */
interface InboxItemEvent {
  type: 'inbox.received' | 'inbox.answered';
  data: { itemId: string };
}

/** A reply has failed, or could not be confirmed. */
interface ReplyStoppedEvent {
  type: 'inbox.reply_stopped';
  data: { replyId: string };
}

export type WorkspaceEvent =
  | SaleEvent
  | InboxItemEvent
  | ReplyStoppedEvent
  | DeliveryEvent
  | LiveEditEvent
  | ReconnectEvent
  | ConnectedEvent
  | NoRoomEvent
  | ApprovalAskedEvent
  | ApprovalDecidedEvent
  | ApprovalWithdrawnEvent
  | ApprovalMissedEvent
  | TeamNoteEvent;

export const isDeliveryEvent = (event: WorkspaceEvent): event is DeliveryEvent =>
  event.type.startsWith('delivery.');
