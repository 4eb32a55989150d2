import type { ReactNode } from 'react';

interface Props {
  /** Shared by the tiles of one choice. */
  group: string;
  label: string;
  checked: boolean;
  onChoose: () => void;
  children: ReactNode;
}

/** A radio button that shows a small picture. */
export function Tile({ group, label, checked, onChoose, children }: Props) {
  return (
    <label className="relative block min-w-0 rounded-xl p-1 text-center text-xs font-semibold text-muted has-checked:text-accent has-checked:ring-2 has-checked:ring-accent">
      <span aria-hidden className="grid place-items-center overflow-hidden rounded-lg bg-sunken">
        {children}
      </span>
      <span className="mt-1 block truncate">{label}</span>
      <input
        type="radio"
        name={group}
        checked={checked}
        onChange={onChoose}
        className="absolute inset-0 size-full cursor-pointer appearance-none rounded-xl"
      />
    </label>
  );
}
