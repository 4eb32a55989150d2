import { z } from 'zod';
import { followersOf } from '../../core/engagement.ts';
import { botOf, ownerOf, type Call } from './bots.ts';
import { chatOf, chatView, commentChat, mainChat, membership, namesOldGroup, oldGroupView } from './chats.ts';
import { badRequest, integer, parse } from './errors.ts';

const SHARE_IN_DISCUSSION = 0.1;

export function getMe({ account }: Call) {
  return { ...botOf(account), can_join_groups: true, can_read_all_group_messages: false };
}

export function getChat(call: Call) {
  const { world, account } = call;
  const chat = chatOf(call);
  if (namesOldGroup(call)) return oldGroupView(account);
  const other = chat.room === 'main' ? commentChat(account) : mainChat(account);
  const linked = other && other.room !== chat.room ? chatView(world, other).id : undefined;
  return { ...chatView(world, chat), linked_chat_id: linked };
}

export function getChatMember(call: Call) {
  const chat = chatOf(call);
  const { user_id: id } = parse(z.object({ user_id: integer }), call.params);
  if (id === botOf(call.account).id) return membership(call.world, chat);
  const owner = ownerOf(call.account);
  if (id !== owner.id) throw badRequest('member not found');
  return { user: owner, status: 'creator', is_anonymous: true };
}

export function getChatMemberCount(call: Call): number {
  const followers = followersOf(call.account, call.world.now());
  return chatOf(call).room === 'main' ? followers : Math.round(followers * SHARE_IN_DISCUSSION);
}
