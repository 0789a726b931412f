export * from './evidence.js';
export * from './finding.js';
export * from './log.js';
export * from './markdown.js';
export * from './phrases.js';
export * from './problem.js';
export * from './secrets.js';
export * from './suggestion.js';
