import { api } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { ChatComposer } from '../../shared/chat/chat-composer.tsx';
import { ChatLog } from '../../shared/chat/chat-log.tsx';
import { useChat } from '../../shared/chat/use-chat.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Section } from '../../ui/section.tsx';
import { customerPath } from './use-console-address.ts';
import { useConsoleChange } from './use-console-change.ts';

export function OpenChat({ id }: { id: string }) {
  const params = { id };
  const customer = useApi('GET /api/admin/customers/:id', { params }).data;
  const chat = useChat({
    name: id,
    side: 'support',
    read: (query) => api('GET /api/admin/chats/:id', { params, query }),
    send: (body) =>
      api('POST /api/admin/chats/:id', { params, body }).finally(
        () => void refresh('GET /api/admin/inbox', 'GET /api/admin/waiting'),
      ),
    markRead: (upTo) => api('POST /api/admin/chats/:id/read', { params, body: { upTo } }),
  });
  const close = useConsoleChange(() => api('POST /api/admin/chats/:id/close', { params }));
  const name = customer?.fullName ?? 'Customer';

  return (
    <Section title={name} lead="A reply that stays unread for a minute is emailed to them.">
      <ChatLog chat={chat} side="support" other={name} />
      <ChatComposer name={id} send={chat.send} />
      <div className="mt-4 flex flex-wrap gap-2">
        <Button busy={close.isPending} onClick={() => close.mutate()}>
          Mark done
        </Button>
        <ButtonLink to={customerPath(id)}>See customer</ButtonLink>
        <ErrorAlert error={close.error} />
      </div>
    </Section>
  );
}
