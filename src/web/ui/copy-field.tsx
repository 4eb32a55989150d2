import { Copy } from 'lucide-react';
import { useRef } from 'react';
import { Button } from './button.tsx';
import { Dialog, DialogActions } from './dialog.tsx';
import { TextField } from './fields.tsx';
import { toast } from './toast.ts';

/** `what` begins the toast's sentence, such as "Link". */
export async function copyField(field: HTMLInputElement | null, what: string): Promise<void> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? '');
    toast('good', `${what} copied.`);
  } catch {
    // There is no clipboard over plain HTTP.
    toast('info', `The ${what.toLowerCase()} is selected. Copy it from the box.`);
  }
}

export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div className="flex items-end gap-2">
      <TextField ref={field} label={label} value={value} readOnly className="flex-1" />
      <Button aria-label={`Copy ${label.toLowerCase()}`} onClick={() => void copyField(field.current, label)}>
        <Copy />
        Copy
      </Button>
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
  return (
    <Dialog title={`Copy your ${label.toLowerCase()} now`} onClose={onClose}>
      <p className="mb-4 text-sm text-muted">It is never shown again. {advice}</p>
      <CopyField label={label} value={secret} />
      <DialogActions onClose={onClose} closeLabel="Done" />
    </Dialog>
  );
}
