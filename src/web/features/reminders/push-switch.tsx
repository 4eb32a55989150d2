import { BellOff, BellRing } from 'lucide-react';
import { Button } from '../../ui/button.tsx';
import { usePush } from './use-push.ts';

export function PushSwitch({ className = '' }: { className?: string }) {
  const { obstacle, isOn, isBusy, turnOn, turnOff, test } = usePush();
  const Icon = isOn ? BellRing : BellOff;
  return (
    <div className={`space-y-3 text-sm ${className}`}>
      <p className="flex gap-2.5">
        <Icon size={18} className={`mt-px shrink-0 ${isOn ? 'text-good' : 'text-muted'}`} />
        <span>
          <b>Notifications are {isOn ? 'on' : 'off'} for this device.</b>{' '}
          <span className="text-muted">
            {obstacle ?? 'They bring reminders and new messages even when Chapisha is closed.'}
          </span>
        </span>
      </p>
      {isOn && (
        <div className="flex gap-2">
          <Button disabled={isBusy} onClick={test}>
            Send a test
          </Button>
          <Button variant="quiet" disabled={isBusy} onClick={turnOff}>
            Turn off
          </Button>
        </div>
      )}
      {!isOn && !obstacle && (
        <Button busy={isBusy} onClick={turnOn}>
          Turn on notifications
        </Button>
      )}
    </div>
  );
}
