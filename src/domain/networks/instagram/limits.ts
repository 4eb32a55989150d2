export const MAX_PEOPLE_TAGS = 20;
export const MAX_COLLABORATORS = 3;
export const USERNAME = /^[\w.]{1,30}$/;
export const USERNAME_RULE =
  'A username has up to 30 letters, digits, dots and underscores, without the @ sign.';
