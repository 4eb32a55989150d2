import { Copy, MessageCircle } from 'lucide-react';
import { useRef } from 'react';
import { Button, buttonClass } from './button.tsx';
import { copyField } from './copy-field.tsx';
import { TextField } from './fields.tsx';
import { toast } from './toast.ts';

interface ShareLinkProps {
  label: string;
  url: string;
  /** What WhatsApp's message says before the link. */
  message: string;
  hint?: string;
}

export function ShareLink({ label, url, message, hint }: ShareLinkProps) {
  const field = useRef<HTMLInputElement>(null);

  async function copy() {
    if (await copyField(field.current)) toast('good', 'Link copied.');
    else toast('info', 'The link is selected. Copy it from the box.');
  }

  return (
    <div className="grid grid-cols-2 gap-2">
      <TextField ref={field} label={label} hint={hint} value={url} readOnly className="col-span-2 mb-1" />
      <a
        href={`https://wa.me/?text=${encodeURIComponent(`${message} ${url}`)}`}
        target="_blank"
        rel="noreferrer"
        className={buttonClass({ variant: 'primary' })}
      >
        <MessageCircle />
        WhatsApp
      </a>
      <Button onClick={() => void copy()}>
        <Copy />
        Copy link
      </Button>
    </div>
  );
}
