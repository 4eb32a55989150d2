import { formatTime } from '../../ui/format-time.ts';
import { useTimeZone } from '../session/session.ts';

interface BubbleProps {
  /** Who wrote it; absent for the reader's own. */
  from?: string | undefined;
  text: string;
  createdAt: string;
  seen?: boolean;
}

export function Bubble({ from, text, createdAt, seen }: BubbleProps) {
  const timeZone = useTimeZone();
  const isOwn = from === undefined;
  return (
    <div className={`relative flex min-w-0 flex-col gap-1 ${isOwn ? 'items-end pl-8' : 'items-start pr-8'}`}>
      <p
        className={`max-w-full rounded-2xl px-3.5 py-2 whitespace-pre-wrap ${isOwn ? 'rounded-br-md bg-accent-soft' : 'rounded-bl-md bg-sunken'}`}
      >
        <span className="sr-only">{from ?? 'You'}: </span>
        {text}
      </p>
      <p className="px-1 text-xs text-muted">
        {formatTime(createdAt, timeZone)}
        {seen && ' · Seen'}
      </p>
    </div>
  );
}
