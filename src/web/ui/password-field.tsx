import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { TextField } from './fields.tsx';

/** A password can be shown, because it is easy to mistype on a phone. */
export function PasswordField({ className = '', ...field }: ComponentProps<typeof TextField>) {
  const [isShown, setShown] = useState(false);
  const Icon = isShown ? EyeOff : Eye;
  return (
    <div className={`relative min-w-0 ${className}`}>
      <TextField
        {...field}
        type={isShown ? 'text' : 'password'}
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        className="[&_input]:pr-11"
      />
      <button
        type="button"
        onClick={() => setShown(!isShown)}
        className="absolute top-6.5 right-0 grid size-11 place-items-center rounded-xl text-muted hover:text-ink"
      >
        <Icon size={18} />
        <span className="sr-only">{isShown ? 'Hide' : 'Show'} what is typed</span>
      </button>
    </div>
  );
}
