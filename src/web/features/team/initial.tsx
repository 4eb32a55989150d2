export function Initial({ name, className = 'size-10 text-base' }: { name: string; className?: string }) {
  return (
    <span
      aria-hidden
      className={`grid shrink-0 place-items-center rounded-lg bg-accent-soft font-extrabold text-accent uppercase ${className}`}
    >
      {Array.from(name)[0]}
    </span>
  );
}
