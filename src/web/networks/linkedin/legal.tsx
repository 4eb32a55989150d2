export const clauses = {
  terms: <a href="https://www.linkedin.com/legal/user-agreement">LinkedIn's User Agreement</a>,
  privacy: (
    <>
      <strong>LinkedIn</strong> follows{' '}
      <a href="https://www.linkedin.com/legal/privacy-policy">LinkedIn's Privacy Policy</a>. We keep a Page's
      comments for 48 hours at most, show them only in the inbox, and give them to no AI model. Remove
      Chapisha under Permitted services in LinkedIn's settings.
    </>
  ),
};
