import type { Presence } from '../../../contract/support.ts';
import { OFFICE_HOURS } from '../../../domain/site/support.ts';
import { api } from '../../api/client.ts';
import { ChatComposer } from '../../shared/chat/chat-composer.tsx';
import { ChatLog } from '../../shared/chat/chat-log.tsx';
import { useChat, type ChatLine } from '../../shared/chat/use-chat.ts';
import { UpgradeLink } from '../../shared/plan/explain.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Section } from '../../ui/section.tsx';

const LINE: ChatLine = {
  name: 'support',
  side: 'customer',
  read: (query) => api('GET /api/support/chat', { query }),
  send: (body) => api('POST /api/support/chat', { body }),
  markRead: (upTo) => api('POST /api/support/chat/read', { body: { upTo } }),
};

export function LiveChat({ mayWrite }: { mayWrite: boolean }) {
  const chat = useChat(LINE);
  const presence = chat.query.data?.presence;
  return (
    <Section title="Live chat" lead={`Office hours: ${OFFICE_HOURS}.`}>
      {presence && mayWrite && <PresenceLine {...presence} />}
      <ChatLog chat={chat} side="customer" other="Support" />
      {mayWrite ? (
        <ChatComposer name={LINE.name} send={chat.send} />
      ) : (
        <p className="mt-3 text-sm">
          Your plan no longer includes live chat. <UpgradeLink tier="business" />
        </p>
      )}
    </Section>
  );
}

function PresenceLine({ online, opensAt }: Presence) {
  const timeZone = useTimeZone();
  const back = opensAt ? `We are back on ${formatTime(opensAt, timeZone)}. ` : '';
  return (
    <p className="mb-3 flex items-start gap-2.5 text-sm text-muted">
      <Badge tone={online ? 'good' : 'neutral'}>{online ? 'Online' : 'Away'}</Badge>
      <span className="pt-0.5">
        {online
          ? 'Someone is here now. If you leave, the reply comes by email.'
          : `${back}Leave a message: the reply comes here, and by email if you have left.`}
      </span>
    </p>
  );
}
