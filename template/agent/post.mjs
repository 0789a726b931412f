// Posts one approved draft as an issue. Replace the request with one to your own platform.
import { json } from 'node:stream/consumers';

const { GITHUB_API_URL, GITHUB_REPOSITORY, POST_TOKEN } = process.env;
const { id, title = id, body } = await json(process.stdin);
const { ok, status } = await fetch(`${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}/issues`, {
  method: 'POST',
  headers: { authorization: `Bearer ${POST_TOKEN}`, 'content-type': 'application/json' },
  body: JSON.stringify({ title, body }),
});
if (!ok) {
  console.error(`The platform answered ${status}.`);
  // 65 and 75 both say that nothing was posted: the first gives the draft up, and the second tries it again later.
  process.exitCode = status === 422 ? 65 : status < 500 ? 75 : 1;
}
