export const clauses = {
  terms: (
    <>
      By using Chapisha with YouTube, you agree to be bound by the{' '}
      <a href="https://www.youtube.com/t/terms">YouTube Terms of Service</a>.
    </>
  ),
  privacy: (
    <>
      <strong>YouTube.</strong> Chapisha uses YouTube API Services, to which the{' '}
      <a href="https://www.youtube.com/t/terms">YouTube Terms of Service</a> and the{' '}
      <a href="https://www.google.com/policies/privacy">Google Privacy Policy</a> apply. Revoke access in{' '}
      <a href="https://security.google.com/settings/security/permissions">Google's security settings</a>. We
      read the comments on your videos for the inbox, and answer, hold, edit or delete only as you tell us to.
      We refresh or delete stored YouTube data within 30 days. Our use and transfer of information from Google
      APIs adheres to the{' '}
      <a href="https://developers.google.com/terms/api-services-user-data-policy">
        Google API Services User Data Policy
      </a>
      , including its Limited Use requirements.
    </>
  ),
};
