export const clauses = {
  terms: <a href="https://www.facebook.com/terms">Facebook's terms</a>,
  privacy: (
    <>
      <strong>Facebook and Instagram</strong> follow{' '}
      <a href="https://www.facebook.com/privacy/policy">Meta's Privacy Policy</a>. For the inbox we read the
      comments, mentions and private messages that your accounts receive. Remove Chapisha under{' '}
      <a href="https://www.facebook.com/settings?tab=business_tools">Business Integrations</a>.
    </>
  ),
};
