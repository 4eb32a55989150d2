export const clauses = {
  terms: <a href="https://www.tiktok.com/legal/terms-of-service">TikTok's terms</a>,
  privacy: (
    <>
      <strong>TikTok</strong> follows{' '}
      <a href="https://www.tiktok.com/legal/privacy-policy">TikTok's Privacy Policy</a>. We post only with the
      privacy and disclosure settings that you choose. Remove Chapisha under the app permissions in TikTok's
      security settings.
    </>
  ),
};
