import type { GuideStep } from '../guide-step.ts';

export const guide: GuideStep[] = [
  {
    title: 'Make an app password',
    says: (
      <>
        Open{' '}
        <a href="https://bsky.app/settings/app-passwords" target="_blank" rel="noreferrer">
          App passwords in Bluesky
        </a>
        , press <b>Add App Password</b> and call it Chapisha. It needs no access to your direct messages.
      </>
    ),
    fields: [
      {
        name: 'password',
        label: 'App password',
        placeholder: 'xxxx-xxxx-xxxx-xxxx',
        hint: 'It is used once, and not kept.',
        isSecret: true,
      },
    ],
  },
  {
    title: 'Say which account',
    says: 'Your handle is under your name on your Bluesky profile.',
    fields: [
      { name: 'handle', label: 'Handle', placeholder: 'yourshop.bsky.social' },
      {
        name: 'server',
        label: 'Your own server',
        hint: 'Only if Bluesky does not host your account.',
        optional: true,
      },
    ],
  },
];
