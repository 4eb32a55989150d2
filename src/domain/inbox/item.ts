export const ITEM_KINDS = ['comment', 'mention', 'message'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export const ITEM_STATES = ['open', 'answered', 'done'] as const;
export type ItemState = (typeof ITEM_STATES)[number];

export const ATTACHMENTS = ['image', 'video', 'audio', 'file', 'sticker', 'story', 'post', 'other'] as const;
export type Attachment = (typeof ATTACHMENTS)[number];

/** `unconfirmed` means that the network gave no clear answer, and the reply could not be found there. */
export const REPLY_STATES = ['sending', 'sent', 'failed', 'unconfirmed'] as const;
