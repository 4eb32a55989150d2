import type { GuideStep } from '../guide-step.ts';

export const guide: GuideStep[] = [
  {
    title: 'Make a bot',
    says: (
      <>
        Open{' '}
        <a href="https://t.me/BotFather" target="_blank" rel="noreferrer">
          BotFather in Telegram
        </a>{' '}
        and send <b>/newbot</b>. Give it your business's name and a username that ends in “bot”. It answers
        with a token.
      </>
    ),
    fields: [
      {
        name: 'token',
        label: 'Bot token',
        hint: "You can paste BotFather's whole message. It is stored encrypted.",
        isSecret: true,
      },
    ],
  },
  {
    title: 'Add it to your channel or group',
    says: (
      <>
        Tap the channel's name, then <b>Administrators</b> and <b>Add Admin</b>. Search for your bot's
        username, and leave “Post Messages” on. To answer comments here, add it to the channel's discussion
        group in the same way.
      </>
    ),
  },
  {
    title: 'Say where to post',
    says: 'Leave this empty, and we look for the channels and groups that you have just added the bot to.',
    fields: [
      { name: 'chat', label: 'Link of the channel or group', placeholder: 't.me/yourshop', optional: true },
    ],
  },
];
