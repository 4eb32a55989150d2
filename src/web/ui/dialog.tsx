import { useEffect, useId, useRef, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { closeOnBack } from './close-on-back.ts';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Room for two columns on a large screen. */
  wide?: boolean;
  /** It holds nothing that could be lost, so a tap beside it closes it. */
  isMenu?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser's own dialog traps focus and handles Escape; Back closes it too. */
export function Dialog({ title, onClose, wide = false, isMenu = false, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    const forget = dialog.current && closeOnBack(dialog.current);
    return () => {
      forget?.();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      closedby={isMenu ? 'any' : undefined}
      // React passes the closing of an inner dialog up to the outer one.
      onClose={({ target }) => target === dialog.current && onClose()}
      className={`m-auto w-full ${wide ? 'max-w-4xl' : 'max-w-md'} animate-rise rounded-3xl border border-line bg-surface p-6 text-left text-ink shadow-float backdrop:bg-black/50 max-sm:mb-0 max-sm:max-w-none max-sm:rounded-b-none`}
    >
      <h2 id={titleId} className="mb-3 text-xl font-extrabold tracking-tight">
        {title}
      </h2>
      {children}
    </dialog>
  );
}

export function DialogActions({
  onClose,
  closeLabel = 'Cancel',
  children,
}: {
  onClose: () => void;
  closeLabel?: string;
  children?: ReactNode;
}) {
  return (
    <div className="mt-6 flex justify-end gap-2 max-sm:*:flex-1">
      <Button onClick={onClose}>{closeLabel}</Button>
      {children}
    </div>
  );
}

/** The actions of a form in a dialog: Cancel, and the button that submits it. */
export function SubmitActions({
  onClose,
  ...button
}: ComponentProps<typeof Button> & { onClose: () => void }) {
  return (
    <DialogActions onClose={onClose}>
      <Button type="submit" variant="primary" {...button} />
    </DialogActions>
  );
}
