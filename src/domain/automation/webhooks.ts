export const WEBHOOK_EVENTS = [
  'post.published',
  'post.failed',
  'post.held',
  'post.unconfirmed',
  'approval.asked',
  'approval.decided',
  'channel.needs_reconnect',
  'inbox.received',
  'sale.recorded',
  'sale.undone',
] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

/** Sent only by the test button. */
export const TEST_EVENT = 'webhook.test';
export const MESSAGE_TYPES = [...WEBHOOK_EVENTS, TEST_EVENT] as const;
export type MessageType = (typeof MESSAGE_TYPES)[number];

export const EVENT_WORDS: Record<MessageType, string> = {
  'post.published': 'A post is published',
  'post.failed': 'A post fails',
  'post.held': 'A post is held',
  'post.unconfirmed': 'A post is unconfirmed',
  'approval.asked': 'Approval is asked',
  'approval.decided': 'Approval is decided',
  'channel.needs_reconnect': 'An account needs reconnecting',
  'inbox.received': 'A comment or message comes',
  'sale.recorded': 'A sale is recorded',
  'sale.undone': 'A sale is undone',
  'webhook.test': 'You send a test',
};

export const MESSAGE_STATES = ['waiting', 'delivered', 'failed'] as const;

export const MAX_WEBHOOKS = 10;
export const MAX_WEBHOOK_URL_LENGTH = 2000;
export const WEBHOOK_LOG_DAYS = 14;

export const OFF_REASONS = ['person', 'failing', 'gone', 'maker_left', 'password_reset'] as const;
export type OffReason = (typeof OFF_REASONS)[number];

export const OFF_WORDS: Record<OffReason, string> = {
  person: 'Someone switched it off.',
  failing: 'It accepted nothing for three days.',
  gone: 'It answered 410, which asks us to stop.',
  maker_left: 'The person who set it up has left the workspace.',
  password_reset: 'The password of the person who set it up was reset.',
};
