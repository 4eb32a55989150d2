import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { ChatDraft, ChatMessage, ChatPage, ChatQuery, Presence } from '../../../contract/support.ts';
import type { ChatSide } from '../../../domain/site/support.ts';
import { MINUTE, SECOND } from '../../../domain/time/durations.ts';
import { queryClient } from '../../api/queries.ts';

const ACTIVE_POLL = 2 * SECOND;
const QUIET_POLL = 10 * SECOND;
const ACTIVE_FOR = 10 * MINUTE;

type Chat = ChatPage & { presence?: Presence };

/** One side's calls. */
export interface ChatLine {
  /** Tells chats apart in what the browser keeps. */
  name: string;
  side: ChatSide;
  read: (query: ChatQuery) => Promise<Chat>;
  send: (draft: ChatDraft) => Promise<ChatMessage>;
  markRead: (upTo: number) => Promise<unknown>;
}

/** Follows a chat while it is on screen, asking only for what is new. */
export function useChat(line: ChatLine) {
  const queryKey = ['chat', line.name];
  const known = () => queryClient.getQueryData<Chat>(queryKey);

  const query = useQuery({
    queryKey,
    async queryFn(): Promise<Chat> {
      const after = known()?.messages.at(-1)?.position;
      const news = await line.read({ after });
      const before = after === undefined ? undefined : known();
      return before ? { ...news, hasEarlier: before.hasEarlier, messages: joined(before, news) } : news;
    },
    refetchInterval: ({ state }) => (isActive(state.data) ? ACTIVE_POLL : QUIET_POLL),
  });

  const earlier = useMutation({
    mutationFn: () => line.read({ before: known()?.messages[0]?.position }),
    onSuccess: (page) =>
      queryClient.setQueryData<Chat>(
        queryKey,
        (chat) => chat && { ...chat, hasEarlier: page.hasEarlier, messages: joined(page, chat) },
      ),
  });

  // Read back, not added here: a reply may have come in just before it.
  const send = useMutation({ mutationFn: line.send, onSuccess: () => query.refetch() });

  const newestOfTheirs = query.data?.messages.findLast(({ author }) => author !== line.side)?.position;
  const { mutate: markRead } = useMutation({ mutationFn: line.markRead, retry: 3 });
  useEffect(() => {
    const markIfSeen = () => {
      if (newestOfTheirs !== undefined && !document.hidden) markRead(newestOfTheirs);
    };
    markIfSeen();
    document.addEventListener('visibilitychange', markIfSeen);
    return () => document.removeEventListener('visibilitychange', markIfSeen);
  }, [newestOfTheirs, markRead]);

  return { query, earlier, send };
}

// A quiet chat is asked less often, to spare a phone's data.
function isActive(chat: Chat | undefined): boolean {
  const last = chat?.messages.at(-1);
  return last !== undefined && Date.now() - Date.parse(last.createdAt) < ACTIVE_FOR;
}

function joined(...pages: ChatPage[]): ChatMessage[] {
  const all = pages.flatMap(({ messages }) => messages);
  return [...new Map(all.map((message) => [message.position, message])).values()];
}
