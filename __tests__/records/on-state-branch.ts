export const STATE = 'holdfast/state';

export const ON = { settings: { 'state-branch': true } };

export const DRAIN = { run: 'holdfast queue drain posts' };
