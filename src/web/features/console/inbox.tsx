import { Inbox as InboxIcon, Mail, MessageCircle } from 'lucide-react';
import type { Conversation } from '../../../contract/admin-inbox.ts';
import { SECOND } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { Badge } from '../../ui/badge.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Empty } from '../../ui/states.tsx';
import { OpenChat } from './open-chat.tsx';
import { OpenMessage } from './open-message.tsx';
import { BackTo, Pager, ROWS } from './parts.tsx';
import { useConsoleAddress } from './use-console-address.ts';

const LEVELS = {
  chat: ['accent', 'Priority'],
  priority: ['accent', 'Priority'],
  email: ['info', 'Email'],
  community: ['neutral', 'Starter'],
  visitor: ['neutral', 'Visitor'],
} as const;

/** Side by side on a wide screen; on a phone, one or the other. */
export function Inbox() {
  const { get, page } = useConsoleAddress();
  const query = useApi('GET /api/admin/inbox', { query: { page } }, { refetchInterval: 5 * SECOND });
  const [chat, message] = [get('chat'), get('message')];
  const open = chat || message;
  return (
    <div className={`grid grid-cols-1 items-start gap-5 ${open ? 'lg:grid-cols-[2fr_3fr]' : ''}`}>
      <div className={`min-w-0 ${open ? 'max-lg:hidden' : ''}`}>
        <Loaded query={query} what="the inbox">
          {({ rows, hasMore }) =>
            rows.length === 0 ? (
              <Empty
                Icon={InboxIcon}
                title="Nothing in the inbox"
                advice="Chats and contact messages arrive here."
              />
            ) : (
              <>
                <ul aria-label="Inbox" className={ROWS}>
                  {rows.map((row) => (
                    <Row key={row.id} {...row} isOpen={row.id === open} page={page} />
                  ))}
                </ul>
                <Pager hasMore={hasMore} />
              </>
            )
          }
        </Loaded>
      </div>
      {open && (
        <div key={open} className="min-w-0">
          <div className="lg:hidden">
            <BackTo tab="inbox" label="All conversations" />
          </div>
          {chat ? <OpenChat id={chat} /> : <OpenMessage id={message} />}
        </div>
      )}
    </div>
  );
}

function Row({
  kind,
  id,
  name,
  level,
  preview,
  waiting,
  at,
  isOpen,
  page,
}: Conversation & { isOpen: boolean; page: number }) {
  const timeZone = useTimeZone();
  const [tone, label] = kind === 'chat' ? (['good', 'Chat'] as const) : LEVELS[level ?? 'visitor'];
  return (
    <li>
      <Link
        to={`/admin?tab=inbox&page=${page}&${kind}=${id}`}
        aria-current={isOpen}
        className="grid grid-cols-1 gap-1 px-4 py-3 -outline-offset-2 hover:bg-sunken aria-[current=true]:bg-sunken"
      >
        <span className="flex items-center justify-between gap-3">
          <span className={`truncate ${waiting ? 'font-bold' : 'text-muted'}`}>{name}</span>
          <Badge tone={waiting ? tone : 'neutral'}>
            {kind === 'chat' ? <MessageCircle /> : <Mail />}
            {waiting ? label : 'Done'}
          </Badge>
        </span>
        <span className={`truncate text-sm ${waiting ? '' : 'text-muted'}`}>{preview}</span>
        <span className="text-xs text-muted">
          {waiting && 'Waiting since '}
          {formatTime(at, timeZone)}
        </span>
      </Link>
    </li>
  );
}
