import type { ComponentProps } from 'react';

/** One of a few choices, as a radio button that fills its tile. */
export function Tile({ children, ...input }: ComponentProps<'input'>) {
  return (
    <label className="relative flex min-h-14 flex-col justify-center rounded-xl border border-edge/60 px-3 py-2 text-sm transition-colors has-checked:border-accent has-checked:bg-accent-soft has-checked:ring-1 has-checked:ring-accent has-disabled:opacity-60">
      <input
        type="radio"
        className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
        {...input}
      />
      {children}
    </label>
  );
}
