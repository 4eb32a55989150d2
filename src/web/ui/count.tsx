/** A number beside a label, for things that need the user. Nothing is drawn for none. */
export function Count({ of, className = '' }: { of: number; className?: string }) {
  if (of === 0) return null;
  return (
    <span
      className={`min-w-4.5 shrink-0 rounded-full bg-accent px-1 text-center text-[11px] leading-4.5 font-bold text-on-accent ${className}`}
    >
      <span className="sr-only">, </span>
      {of > 99 ? '99+' : of}
      <span className="sr-only">{of === 1 ? ' needs you' : ' need you'}</span>
    </span>
  );
}
