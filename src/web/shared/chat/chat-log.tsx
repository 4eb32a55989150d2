import type { ChatSide } from '../../../domain/site/support.ts';
import { causeOf } from '../../api/client.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Bubble } from './bubble.tsx';
import type { useChat } from './use-chat.ts';

interface ChatLogProps {
  chat: ReturnType<typeof useChat>;
  side: ChatSide;
  /** The other side's name. */
  other: string;
}

export function ChatLog({ chat: { query, earlier }, side, other }: ChatLogProps) {
  return (
    <Loaded query={query} what="the chat">
      {({ messages, hasEarlier, seenUpTo }) => (
        <>
          {/* Reversed, so that the browser itself keeps the newest message in view. */}
          <div
            role="log"
            aria-label={`Chat with ${other}`}
            ref={makeFocusable}
            className="flex max-h-[50dvh] min-h-32 flex-col-reverse overflow-y-auto rounded-xl border border-line p-3"
          >
            <div className="grid grid-cols-1 gap-3">
              {hasEarlier && (
                <Button variant="quiet" busy={earlier.isPending} onClick={() => earlier.mutate()}>
                  Show earlier messages
                </Button>
              )}
              {messages.map(({ position, author, text, createdAt }) => (
                <Bubble
                  key={position}
                  {...{ text, createdAt }}
                  from={author === side ? undefined : other}
                  seen={position === seenUpTo}
                />
              ))}
              {messages.length === 0 && (
                <p className="py-10 text-center text-sm text-muted">No messages yet. How can we help?</p>
              )}
            </div>
          </div>
          {(query.isError || earlier.isError) && (
            <Alert tone="warn" className="mt-3">
              Messages may be missing. {causeOf(query.error ?? earlier.error)}
            </Alert>
          )}
        </>
      )}
    </Loaded>
  );
}

// Safari's keyboard cannot scroll a box that takes no focus.
function makeFocusable(box: HTMLElement | null): void {
  if (box) box.tabIndex = 0;
}
