const MOST_LINES = 4;

const linesOnlyIn = (text: string, other: string) =>
  text
    .split('\n')
    .filter((line) => line.trim() && !other.split('\n').includes(line))
    .slice(0, MOST_LINES)
    .join('\n');

/** The lines in which two wordings of a post differ. */
export function BeforeAfter({ before, after }: { before: string; after: string }) {
  const rows = [
    ['Before', linesOnlyIn(before, after), 'text-muted'],
    ['After', linesOnlyIn(after, before) || 'That is left out.', 'font-semibold text-ink'],
  ];
  if (before === after) return null;
  return (
    <dl className="grid w-full grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-1.5 rounded-xl bg-sunken p-3 text-sm">
      {rows.map(([label, lines, look]) => (
        <div key={label} className="contents">
          <dt className="text-muted">{label}</dt>
          <dd dir="auto" className={`line-clamp-6 wrap-anywhere whitespace-pre-wrap ${look}`}>
            {lines}
          </dd>
        </div>
      ))}
    </dl>
  );
}
