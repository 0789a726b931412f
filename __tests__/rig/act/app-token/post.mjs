import { request } from './request.mjs';

const { STATE_token: token } = process.env;
if (token) await request('DELETE', '/installation/token', `token ${token}`);
