export const ROLES = ['Social Media Manager', 'Freelancer', 'Agency', 'Other'] as const;

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;
