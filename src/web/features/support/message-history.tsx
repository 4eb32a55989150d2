import type { StoredMessage } from '../../../contract/support.ts';
import { Bubble } from '../../shared/chat/bubble.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Section } from '../../ui/section.tsx';

export function MessageHistory({ messages }: { messages: StoredMessage[] }) {
  return (
    <Section title="Your messages" lead="Open one to read it, with our replies.">
      <ul className="divide-y divide-line">
        {messages.map(({ id, subject, message, createdAt, waiting, replies }) => (
          <li key={id}>
            <details>
              <summary className="flex min-h-12 items-center justify-between gap-3 font-semibold">
                <span className="truncate">{subject || message}</span>
                <Badge tone={waiting ? 'info' : 'good'}>
                  {waiting ? 'Waiting' : replies.length > 0 ? 'Answered' : 'Done'}
                </Badge>
              </summary>
              <div className="grid grid-cols-1 gap-3 pb-4">
                <Bubble text={message} createdAt={createdAt} />
                {replies.map((reply, index) => (
                  <Bubble key={index} from="Support" {...reply} />
                ))}
              </div>
            </details>
          </li>
        ))}
      </ul>
    </Section>
  );
}
