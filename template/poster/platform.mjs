// This example posts to the repository's issues. To post elsewhere, rewrite `publish` and `isPublished`.
import { json } from 'node:stream/consumers';

// Holdfast reads exit code 0 as yes. Any code but 0 and these two means that the post may or may not have gone out.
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
  // Answering false lets Holdfast send the row again, so read every page first.
  for (let page = 1; ; page++) {
    const response = await fetch(`${issues}?state=all&creator=${author}&per_page=100&page=${page}`, { headers });
    if (!response.ok) throw new Error(`The platform answered ${response.status}.`);
    const posts = await response.json();
    if (posts.some(({ body }) => body?.includes(marker))) return true;
    if (posts.length < 100) return false;
  }
}
