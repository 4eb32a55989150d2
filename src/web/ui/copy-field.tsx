import { Check, Copy } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { SECOND } from '../../domain/time/durations.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { TextField } from './fields.tsx';

/** False where there is no clipboard, as over plain HTTP. The text is then left selected. */
export async function copyField(field: HTMLInputElement | null): Promise<boolean> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? '');
    return true;
  } catch {
    return false;
  }
}

export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState<boolean>();
  return (
    <div>
      <div className="flex items-end gap-2">
        <TextField ref={field} label={label} value={value} readOnly className="flex-1" />
        <Button aria-live="polite" onClick={() => void copyField(field.current).then(setCopied)}>
          {isCopied ? <Check /> : <Copy />}
          {isCopied ? 'Copied' : 'Copy'}
        </Button>
      </div>
      {isCopied === false && (
        <output className="mt-1.5 block text-sm text-muted">It is selected. Copy it from the box.</output>
      )}
    </div>
  );
}

interface SecretProps {
  label: string;
  secret: string;
  /** What to do with it. */
  advice: string;
  onClose: () => void;
}

export function SecretDialog({ label, secret, advice, onClose }: SecretProps) {
  // Done appears under the finger that made the secret, where a double tap would lose it.
  const [mayClose, setMayClose] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setMayClose, SECOND, true);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Dialog title={`Copy your ${label.toLowerCase()} now`} onClose={onClose}>
      <p className="mb-4 text-sm text-muted">It is never shown again. {advice}</p>
      <CopyField label={label} value={secret} />
      <Button className="mt-6 w-full" disabled={!mayClose} onClick={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
