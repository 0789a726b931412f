export { drain, each, guard, once, Rejected, TryLater } from './holdfast.js';
