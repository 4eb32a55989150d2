import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import type { InboxItem } from '../../../contract/inbox.ts';
import { api, ApiError, type Input } from '../../api/client.ts';
import { newKey } from '../../api/new-key.ts';
import { refresh } from '../../api/queries.ts';

export type OnChange = (item: InboxItem) => void;

export const refreshInbox = () =>
  refresh('GET /api/inbox', 'GET /api/inbox/:id', 'GET /api/needs-you/counts', 'GET /api/needs-you');

/** Marks, likes or hides an item. `others` are the same person's other messages, which are marked with it. */
export function useItemChange(item: InboxItem, onChange: OnChange, others: InboxItem[] = []) {
  return useMutation({
    async mutationFn(body: Input<'PUT /api/inbox/:id'>['body']) {
      for (const { id } of body.state ? others : [])
        if (id !== item.id) await api('PUT /api/inbox/:id', { params: { id }, body });
      return api('PUT /api/inbox/:id', { params: { id: item.id }, body });
    },
    onSuccess: (answer) => onChange(answer.item),
    onSettled: () => void refreshInbox(),
  });
}

export interface Reply {
  text: string;
  private: boolean;
  anyway?: boolean;
}

export function useReply({ id }: InboxItem, onChange: OnChange) {
  // The same words keep their key until the server has answered, so trying again without a signal sends once.
  const attempt = useRef<{ words: string; key: string }>(undefined);
  return useMutation({
    mutationFn(reply: Reply) {
      const words = `${reply.private} ${reply.text}`;
      if (attempt.current?.words !== words) attempt.current = { words, key: newKey() };
      return api('POST /api/inbox/:id/reply', {
        params: { id },
        body: { ...reply, idempotencyKey: attempt.current.key },
      });
    },
    onSuccess({ item }) {
      attempt.current = undefined;
      onChange(item);
    },
    onSettled: () => void refreshInbox(),
  });
}

export const isTeammateWarning = (error: unknown) =>
  error instanceof ApiError && error.code.startsWith('teammate_');
