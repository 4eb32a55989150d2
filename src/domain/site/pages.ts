/**
 * Every address of the web app. The server answers any other with a 404, and the router does not
 * compile until each has a screen. `user` pages need a stored token.
 */
export const PAGES = {
  '/': 'public',
  '/privacy': 'public',
  '/terms': 'public',
  '/contact': 'public',
  '/login': 'public',
  '/register': 'public',
  '/forgot-password': 'public',
  '/reset-password/:token': 'public',
  '/confirm-email/:token': 'public',
  '/unsubscribe/:token': 'public',
  '/join/:token': 'public',
  '/team': 'user',
  '/workspaces': 'user',
  '/dashboard': 'user',
  '/inbox': 'user',
  '/analytics': 'user',
  '/profile': 'user',
  '/keys': 'user',
  '/oauth/authorize': 'user',
  '/manageplatforms': 'user',
  '/compose': 'user',
  '/brand': 'user',
  '/ai-post-creation': 'user',
  '/campaigns': 'user',
  '/campaigns/:id': 'user',
  '/media-gallery': 'user',
  '/post-scheduler': 'user',
  '/calendar': 'user',
  '/approvals': 'user',
  '/import': 'user',
  '/share/:id': 'user',
  '/pricing': 'user',
  '/subscribe': 'user',
  '/billing': 'user',
  '/receipts/:id': 'user',
  '/support': 'user',
  '/admin': 'user',
} as const;

export type PagePath = keyof typeof PAGES;

/** The screen that hands a post to WhatsApp. */
export const sharePath = (postId: string) => `/share/${postId}`;

/** Addresses that lead to a page, keeping their query. */
export const REDIRECTS: Record<string, PagePath> = {
  '/manage-platforms': '/manageplatforms',
};

export const TAGLINE = 'Your AI Copilot for Seamless Social Media Management';
export const HOME_TITLE = `Chapisha · ${TAGLINE}`;

/** The listed address that a path matches. It ignores letter case and trailing slashes. */
export function findPage(pathname: string): string | undefined {
  const parts = pathname.toLowerCase().split('/');
  while (parts.length > 2 && parts.at(-1) === '') parts.pop();
  return [...Object.keys(PAGES), ...Object.keys(REDIRECTS)].find((path) => {
    const wanted = path.split('/');
    return (
      wanted.length === parts.length &&
      wanted.every((part, index) => part.startsWith(':') || part === parts[index])
    );
  });
}
