// Preloaded into the action, so that every host name is 127.0.0.1 and no test asks DNS.
const dns = require('node:dns');

const { lookup } = dns;
dns.lookup = (_host, ...rest) => lookup('127.0.0.1', ...rest);
