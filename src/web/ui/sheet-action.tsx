import type { LucideIcon } from 'lucide-react';
import { useId, type ComponentProps } from 'react';

interface Props extends ComponentProps<'button'> {
  Icon: LucideIcon;
  label: string;
  /** What it does, in one sentence. */
  says: string;
}

/** One row of a dialog that lists things to do. */
export function SheetAction({ Icon, label, says, ...button }: Props) {
  const id = useId();
  return (
    <div className="-mx-2">
      <button
        type="button"
        aria-label={label}
        aria-describedby={id}
        className="flex w-full items-center gap-3 rounded-xl p-2 text-left hover:bg-sunken disabled:opacity-55"
        {...button}
      >
        <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-accent-soft text-accent">
          <Icon size={20} />
        </span>
        <span className="text-sm">
          <b className="block">{label}</b>
          <span id={id} className="text-muted">
            {says}
          </span>
        </span>
      </button>
    </div>
  );
}
