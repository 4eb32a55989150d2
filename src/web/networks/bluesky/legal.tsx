export const clauses = {
  terms: <a href="https://bsky.social/about/support/tos">Bluesky's terms</a>,
  privacy: (
    <>
      <strong>Bluesky</strong> follows{' '}
      <a href="https://bsky.social/about/support/privacy-policy">Bluesky's Privacy Policy</a>. We use your app
      password once, and do not keep it. To end our access, delete it in Bluesky's settings.
    </>
  ),
};
