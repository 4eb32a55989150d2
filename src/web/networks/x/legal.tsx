export const clauses = {
  terms: <a href="https://x.com/tos">X's terms</a>,
  privacy: (
    <>
      <strong>X</strong> follows <a href="https://x.com/privacy">X's Privacy Policy</a>. We read the posts
      that mention your account only if you turn that on. Remove Chapisha under Connected apps in X's
      settings.
    </>
  ),
};
