import { Words } from './words.tsx';

export function Avatar({ name, className = 'size-9' }: { name: string; className?: string }) {
  return (
    <span
      aria-hidden
      className={`grid shrink-0 place-items-center rounded-full bg-accent-soft font-bold text-accent uppercase ${className}`}
    >
      {/[\p{L}\p{N}]/u.exec(name)?.[0]}
    </span>
  );
}

export function Byline({ name, note }: { name: string; note?: string }) {
  return (
    <div className="flex items-center gap-2.5 p-3">
      <Avatar name={name} />
      <div className="min-w-0 leading-tight">
        <p className="truncate font-bold">{name}</p>
        {note && <p className="text-xs text-muted">{note}</p>}
      </div>
    </div>
  );
}

export function FirstComment({ name, text = '' }: { name: string; text: string | undefined }) {
  if (text.trim() === '') return null;
  return (
    <div className="flex gap-2 border-t border-line p-3">
      <Avatar name={name} className="size-7 text-xs" />
      <div className="min-w-0 rounded-2xl bg-sunken px-3 py-2">
        <p className="truncate text-xs font-bold">{name}</p>
        <Words text={text} />
      </div>
    </div>
  );
}
