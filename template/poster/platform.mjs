// The platform here is this repository's issues, which need no account. Replace `publish` and `isPublished` with yours.
import { json } from 'node:stream/consumers';

// Exit codes that Holdfast understands. 0 is yes, and anything else is no answer.
export const NO = 65;
export const TRY_LATER = 75;

export const row = await json(process.stdin);

const { GITHUB_API_URL, GITHUB_REPOSITORY, HOLDFAST_KEY, PLATFORM_TOKEN } = process.env;
const issues = `${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}/issues`;
const headers = { authorization: `Bearer ${PLATFORM_TOKEN}` };
const marker = `<!-- post ${encodeURIComponent(HOLDFAST_KEY)} -->`;

export function publish() {
  const body = JSON.stringify({ title: row.title, body: `${row.text ?? ''}\n\n${marker}` });
  return fetch(issues, { method: 'POST', headers, body });
}

export async function isPublished() {
  const author = encodeURIComponent('github-actions[bot]');
  // A no permits another send, so it is given only after the last page.
  for (let page = 1; ; page++) {
    const response = await fetch(`${issues}?state=all&creator=${author}&per_page=100&page=${page}`, { headers });
    if (!response.ok) throw new Error(`The platform answered ${response.status}.`);
    const posts = await response.json();
    if (posts.some(({ body }) => body?.includes(marker))) return true;
    if (posts.length < 100) return false;
  }
}
