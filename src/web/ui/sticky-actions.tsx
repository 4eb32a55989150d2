import type { ReactNode } from 'react';
import { Button } from './button.tsx';

interface Props {
  onClose: () => void;
  /** Shown above the buttons, so that it is seen however far the list has scrolled. */
  notice?: ReactNode;
  children: ReactNode;
}

/** A dialog's buttons, kept in reach under a long list. */
export function StickyActions({ onClose, notice, children }: Props) {
  return (
    <div className="tall:sticky -bottom-6 -mx-6 -mb-6 space-y-3 border-t border-line bg-surface px-6 py-3">
      {notice}
      <div className="flex justify-end gap-2 max-sm:*:last:flex-1">
        <Button onClick={onClose}>Close</Button>
        {children}
      </div>
    </div>
  );
}
