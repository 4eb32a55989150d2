import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { USERNAME, USERNAME_RULE } from '../../../domain/networks/instagram/limits.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/fields.tsx';

interface Props {
  label: string;
  verb: string;
  hint: string;
  taken: string[];
  isFull: boolean;
  onAdd: (username: string) => void;
}

/** Takes a username with or without its @ sign, or a link to the profile. */
export function AddUsername({ label, verb, hint, taken, isFull, onAdd }: Props) {
  const [typed, setTyped] = useState('');
  const [isRefused, setRefused] = useState(false);
  const name = (/instagram\.com\/([^/?]+)/i.exec(typed)?.[1] ?? typed.trim().replace(/^@/, '')).toLowerCase();

  function add() {
    if (name === '') return;
    if (!USERNAME.test(name)) return setRefused(true);
    if (!taken.includes(name)) onAdd(name);
    setTyped('');
  }

  return (
    <div>
      <div className="flex items-end gap-2">
        <TextField
          label={label}
          className="flex-1"
          placeholder="@username"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="done"
          disabled={isFull}
          aria-invalid={isRefused}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setRefused(false);
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            // Enter would submit the form that opened this dialog.
            event.preventDefault();
            add();
          }}
          // Otherwise a name that is typed and followed by Done would be lost.
          onBlur={add}
        />
        <Button disabled={isFull} onClick={add}>
          {verb}
        </Button>
      </div>
      <p role={isRefused ? 'alert' : undefined} className={`mt-1.5 ${isRefused ? 'text-bad' : 'text-muted'}`}>
        {isRefused ? USERNAME_RULE : hint}
      </p>
    </div>
  );
}

export function Chosen({
  name,
  onRemove,
  children,
}: {
  name: string;
  onRemove: () => void;
  children?: ReactNode;
}) {
  return (
    <div className="flex items-center gap-1 rounded-xl bg-sunken pl-3">
      <span className="min-w-0 flex-1 truncate font-semibold">{name}</span>
      {children}
      <Button variant="quiet" size="compact" aria-label={`Remove ${name}`} onClick={onRemove}>
        <X />
      </Button>
    </div>
  );
}
