import { nextId } from './counters.ts';
import type { Message } from './message-store.ts';
import type { World } from './world.ts';

export function addMessage(world: World, draft: Omit<Message, 'id' | 'sentAt'>, sentAt = world.now()) {
  return announce(world, { id: `m_${nextId(world)}`, ...draft, sentAt });
}

export function unsendMessage(world: World, message: Message): void {
  announce(world, { ...message, unsent: true });
}

function announce(world: World, message: Message): Message {
  world.messages.save(message);
  world.events.emit('message', message);
  return message;
}
