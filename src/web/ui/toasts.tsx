import { X } from 'lucide-react';
import { Alert } from './alert.tsx';
import { dismiss, useToasts } from './toast.ts';

export function Toasts() {
  return (
    <section
      aria-label="Notices"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 z-40 grid gap-2 sm:left-auto sm:w-96 max-xl:top-2 xl:bottom-4 max-xl:tall:top-16"
    >
      {useToasts().map((shown) => (
        <div key={shown.title} className="relative min-w-0 animate-rise rounded-xl shadow-float">
          <Alert tone={shown.tone} title={shown.title} className="border border-current/20 pr-11">
            {shown.cause}
          </Alert>
          <button
            type="button"
            aria-label="Dismiss"
            onClick={() => dismiss(shown)}
            className="pointer-events-auto absolute top-0 right-0 grid size-11 place-items-center rounded-xl text-muted"
          >
            <X size={16} />
          </button>
        </div>
      ))}
    </section>
  );
}
