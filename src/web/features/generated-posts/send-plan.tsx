import { Ellipsis, Send } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Button, buttonClass } from '../../ui/button.tsx';

/** Someone who works alone finds it under "More", since they may yet have one client. */
export function SendPlan({ isQuiet, ...button }: ComponentProps<typeof Button> & { isQuiet: boolean }) {
  const send = (
    <Button className="max-sm:w-full" {...button}>
      <Send />
      Send this plan to the client
    </Button>
  );
  if (!isQuiet) return send;
  return (
    <details>
      <summary
        className={buttonClass({
          variant: 'quiet',
          className: 'cursor-pointer [&::-webkit-details-marker]:hidden',
        })}
      >
        <Ellipsis />
        More
      </summary>
      <p className="mt-1 mb-2 text-sm text-muted">
        Writing for someone else? They can approve these posts from one link.
      </p>
      {send}
    </details>
  );
}
