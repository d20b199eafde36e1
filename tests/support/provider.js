// A certified OpenID Connect provider on loopback. Its arguments are a port and the site's callback address.
// Any login is accepted, and becomes the subject. Whoever it is, the provider calls them Ada.
import Provider from "oidc-provider";

const [port, callback] = process.argv.slice(2);
const claims = { preferred_username: "Ada", email: "ada@example.org", email_verified: true };

new Provider(`http://127.0.0.1:${port}`, {
  clients: [
    {
      client_id: "cards",
      client_secret: "hunter2",
      redirect_uris: [callback],
      token_endpoint_auth_method: "client_secret_basic",
    },
  ],
  claims: { openid: ["sub"], profile: Object.keys(claims) },
  cookies: { keys: ["only for tests"] },
  pkce: { required: () => true },
  findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...claims }) }),
}).listen(Number(port), "127.0.0.1");
