import { ExternalLink } from 'lucide-react';
import { useApi } from '../api/queries.ts';
import { EmailSupport } from '../features/support/email-support.tsx';
import { LiveChat } from '../features/support/live-chat.tsx';
import { MessageHistory } from '../features/support/message-history.tsx';
import { MoreSupport } from '../features/support/more-support.tsx';
import { buttonClass } from '../ui/button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Section } from '../ui/section.tsx';

export default function Support() {
  const query = useApi('GET /api/support');
  return (
    <div className="max-w-3xl">
      <PageHeader title="Support" lead="Stuck, or just curious? Ask." />
      <Loaded query={query} what="support">
        {({ level, communityUrl, hasChat, messages }) => (
          <div className="grid grid-cols-1 gap-5">
            {(level === 'chat' || hasChat) && <LiveChat mayWrite={level === 'chat'} />}
            {level !== 'community' && <EmailSupport priority={level !== 'email'} />}
            {messages.length > 0 && <MessageHistory messages={messages} />}
            {communityUrl && (
              <Section title="Community" lead="Ask other people who use Chapisha, and share what works.">
                <a href={communityUrl} target="_blank" rel="noreferrer" className={buttonClass({})}>
                  <ExternalLink />
                  Open the community
                </a>
              </Section>
            )}
            <MoreSupport level={level} />
          </div>
        )}
      </Loaded>
    </div>
  );
}
