/** The job that a user names in their profile. What they may do in a workspace is a `MemberRole`. */
export const JOB_TITLES = ['Social Media Manager', 'Freelancer', 'Agency', 'Other'] as const;

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;

/**
 * `trusted` is unconfirmed but not held back: the account was made before the site asked for confirmation,
 * or an operator vouches for it.
 */
export const EMAIL_STATES = ['unconfirmed', 'trusted', 'confirmed'] as const;
export type EmailState = (typeof EMAIL_STATES)[number];

export const NOTICE_TOPICS = ['publishing', 'reminder', 'approval', 'billing', 'inbox'] as const;

/** News of one's own place in a team is always mailed. */
export const NEWS_TOPICS = [...NOTICE_TOPICS, 'team'] as const;
export type NoticeTopic = (typeof NEWS_TOPICS)[number];

/** The kinds of mail that a user can turn off. Mail about the account's security is not one. */
export const MAIL_TOPICS = [...NOTICE_TOPICS, 'marketing'] as const;
export type MailTopic = (typeof MAIL_TOPICS)[number];

/** The words beside each tick box. The consent log keeps the wording that the user saw. */
export const MAIL_TOPIC_WORDING: Record<MailTopic, string> = {
  publishing: 'Email me when a post or an account needs my attention',
  reminder: 'Email me when it is time to share a WhatsApp Status',
  approval: 'Email me about approvals',
  billing: 'Email me about my plan and payments',
  inbox: 'Tell me of new comments and messages, by email and push',
  marketing: 'Send me marketing emails: tips, news and offers',
};

export const INVITED_ONLY =
  'This site takes new accounts by invitation only. Ask someone who uses it to invite you from their Team page.';
