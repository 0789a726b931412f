export const input = (name) => (process.env[`INPUT_${name.toUpperCase()}`] ?? '').trim();

export async function request(method, path, authorization, body) {
  const options = { method, headers: { authorization }, body: JSON.stringify(body) };
  const response = await fetch(input('github-api-url') + path, options);
  const reply = JSON.parse((await response.text()) || '{}');
  if (!response.ok) throw new Error(reply.message);
  return reply;
}
