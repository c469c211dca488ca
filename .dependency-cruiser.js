// What no single file shows. `eslint.config.js` has the rules for which way imports run.
export default {
  forbidden: [
    {
      name: 'no-circles',
      comment: 'No file imports itself by way of others, not even for a type.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    includeOnly: '^(machines|src|tools|stories|tests)/',
    tsPreCompilationDeps: true,
  },
};
