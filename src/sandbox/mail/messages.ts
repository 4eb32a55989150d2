import { z } from 'zod';
import { nextId } from '../core/counters.ts';
import type { World } from '../core/world.ts';

export const letterSchema = z.object({
  from: z.string().min(1),
  to: z.string().min(1),
  subject: z.string(),
  text: z.string(),
  html: z.string().optional(),
  headers: z.record(z.string(), z.string()).optional(),
});

type Letter = z.infer<typeof letterSchema>;
export type Message = Letter & { receivedAt: number };

const table = (world: World) => world.journal.table<Message>('mail');

export function receive(world: World, letter: Letter): string {
  const id = nextId(world);
  table(world).put(id, { ...letter, receivedAt: world.now() });
  return id;
}

/** Oldest first. */
export function messagesIn(world: World): Message[] {
  return table(world).rows();
}
