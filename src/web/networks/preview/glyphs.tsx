const PATHS = {
  heart: 'M12 20 4.5 12.5a4.8 4.8 0 0 1 7.5-6 4.8 4.8 0 0 1 7.5 6z',
  bubble: 'M4 20l1.3-4.2A8 8 0 1 1 8.3 18.8z',
  plane: 'M21 4H3l7 7 2 9zM10 11l11-7',
  bookmark: 'M6 4h12v16l-6-5-6 5z',
  repost: 'M3 8l3-3 3 3M6 5v12h7M21 16l-3 3-3-3M18 19V7h-7',
  bars: 'M5 20v-7M10 20V5M15 20V10M20 20v-5',
  thumb: 'M3 11h4v9H3zM7 11l4-8c2 0 3 1 2 6h8l-3 11H7',
  share: 'M14 4l7 7-7 7v-4c-5 0-8 1-11 5 1-7 4-10 11-11z',
  play: 'M8 5v14l11-7z',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
};
export type GlyphName = keyof typeof PATHS;

export function Glyph({ name, className = 'size-5' }: { name: GlyphName; className?: string }) {
  return (
    <svg
      aria-hidden
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={1.7}
      strokeLinejoin="round"
      strokeLinecap="round"
      className={className}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}

/** A network's buttons, as decoration: they carry no counts, since there are none yet. */
export function Glyphs({ names, className }: { names: GlyphName[]; className: string }) {
  return (
    <div aria-hidden className={`flex ${className}`}>
      {names.map((name) => (
        <Glyph key={name} name={name} />
      ))}
    </div>
  );
}
