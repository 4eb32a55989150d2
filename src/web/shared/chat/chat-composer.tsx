import { SendHorizontal } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { MAX_CHAT_LENGTH } from '../../../domain/site/support.ts';
import { newKey } from '../../api/new-key.ts';
import { Button } from '../../ui/button.tsx';
import { useStoredState } from '../../ui/stored-state.ts';
import { PlanErrorAlert } from '../plan/explain.tsx';
import type { useChat } from './use-chat.ts';

const draftOf = (text: string) => ({ text, key: newKey() });

/** The text stays, through a reload too, until the server has it. */
export function ChatComposer({ name, send }: { name: string; send: ReturnType<typeof useChat>['send'] }) {
  const [draft, setDraft] = useStoredState(`chat:${name}`, draftOf(''));

  function submit() {
    if (send.isPending || !draft.text.trim()) return;
    // Whatever was typed after it, while it was on its way, stays.
    const clear = () =>
      setDraft((now) => (now.text.startsWith(draft.text) ? draftOf(now.text.slice(draft.text.length)) : now));
    send.mutateAsync(draft).then(clear, () => {});
  }

  function sendOnEnter(event: KeyboardEvent) {
    const isPlainEnter = event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing;
    // A phone has no Shift+Enter, so there Enter makes a new line.
    if (!isPlainEnter || matchMedia('(pointer: coarse)').matches) return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="mt-3 grid gap-3">
      <PlanErrorAlert error={send.error} title="Your message was not sent." />
      <div className="flex items-end gap-2">
        <textarea
          aria-label="Chat message"
          placeholder="Write a message"
          rows={2}
          maxLength={MAX_CHAT_LENGTH}
          value={draft.text}
          onChange={({ target }) => setDraft(draftOf(target.value))}
          onKeyDown={sendOnEnter}
          className="control resize-none"
        />
        <Button variant="primary" busy={send.isPending} onClick={submit}>
          <SendHorizontal />
          <span className="max-sm:sr-only">Send</span>
        </Button>
      </div>
    </div>
  );
}
