import { useMutation } from '@tanstack/react-query';
import { api, type Input } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { registerWorker } from '../../api/register-worker.ts';
import { toast } from '../../ui/toast.ts';

const UNSUPPORTED =
  'This browser cannot show them. On an iPhone, first add Chapisha to the Home Screen and open it from there.';
const BLOCKED = "They are blocked for this site. Allow them in the browser's site settings.";

/** Whether this browser gets pushes, why it cannot, and the ways to change that. */
export function usePush() {
  const { data } = useApi('GET /api/push');
  const change = useMutation({
    mutationFn: (call: () => Promise<{ message: string }>) => call(),
    onSuccess: ({ message }) => toast('good', message),
    onError: (error) => toast('bad', 'That did not work.', error.message),
    onSettled: () => refresh('GET /api/push'),
  });
  const permission =
    'PushManager' in window && 'Notification' in window ? Notification.permission : undefined;

  return {
    obstacle: permission === undefined ? UNSUPPORTED : permission === 'denied' ? BLOCKED : undefined,
    isOn: data?.subscribed === true && permission === 'granted',
    isBusy: change.isPending,
    turnOn: () => {
      // Safari asks only while the press itself is being handled.
      const asked = Notification.requestPermission();
      change.mutate(() => subscribe(asked));
    },
    turnOff: () => change.mutate(() => api('DELETE /api/push')),
    test: () => change.mutate(() => api('POST /api/push/test')),
  };
}

async function subscribe(asked: Promise<NotificationPermission>) {
  if ((await asked) !== 'granted') throw new Error('Choose Allow when the browser asks about notifications.');
  if (!(await registerWorker())) throw new Error(UNSUPPORTED);
  const { pushManager } = await navigator.serviceWorker.ready;
  const { publicKey } = await api('GET /api/push');
  // An earlier subscription may have lapsed, or belong to another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch(() => {
      throw new Error('The browser could not reach its push service. A private window has none.');
    });
  return api('PUT /api/push', { body: subscription.toJSON() as Input<'PUT /api/push'>['body'] });
}
