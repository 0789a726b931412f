import type { ScheduledJob } from '../schedule/scenarios.js';

export const budgetOf = (limits: string, name = 'model') => ({
  '.github/holdfast.yml': `budgets:\n  ${name}: { count: cost, ${limits} }\n`,
});

export const BUDGET = budgetOf('per-day: 0.6, per-month: 5');

export const titlesOf = ({ openIssues }: ScheduledJob) => openIssues.map(({ title }) => title);
