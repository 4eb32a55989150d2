import { Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { RULES } from '../../../domain/networks/rules.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { CountedText } from './counted-text.tsx';
import type { SettingsProps } from './settings-props.ts';

/** The parts that follow the post's own text, which is part 1. */
export function ThreadParts({ network, options, onChange }: SettingsProps) {
  const { maxThreadParts, maxLength } = RULES[network];
  const { thread = [], ...others } = options;
  const list = useRef<HTMLDivElement>(null);
  const isAdding = useRef(false);
  useEffect(() => {
    if (isAdding.current) list.current?.querySelectorAll('textarea')[thread.length - 1]?.focus();
    isAdding.current = false;
  }, [thread.length]);
  if (!maxThreadParts) return null;
  const setParts = (parts: string[]) => onChange(parts.length > 0 ? { ...others, thread: parts } : others);

  return (
    <div ref={list} className="space-y-3">
      {thread.map((text, index) => (
        <div key={index} className="relative border-l-2 border-line pt-2 pl-3">
          <CountedText
            label={`Part ${index + 2}`}
            network={network}
            limit={maxLength}
            value={text}
            onEdit={(edited) => setParts(thread.with(index, edited))}
          />
          <RemovePart number={index + 2} text={text} onRemove={() => setParts(thread.toSpliced(index, 1))} />
        </div>
      ))}
      {thread.length + 1 < maxThreadParts && (
        <Button
          onClick={() => {
            isAdding.current = true;
            setParts([...thread, '']);
          }}
        >
          <Plus />
          {thread.length > 0 ? 'Add another part' : 'Continue in a thread'}
        </Button>
      )}
    </div>
  );
}

function RemovePart({ number, text, onRemove }: { number: number; text: string; onRemove: () => void }) {
  const look = {
    variant: 'quiet',
    size: 'compact',
    className: 'absolute -top-2.5 right-0',
    'aria-label': `Remove part ${number}`,
    children: <Trash2 />,
  } as const;
  if (text.trim() === '') return <Button {...look} onClick={onRemove} />;
  return (
    <ConfirmButton
      {...look}
      question={`Remove part ${number}?`}
      says={text}
      verb="Remove"
      onConfirm={onRemove}
    />
  );
}
