/** What a thread can be started on. Each is an object of functions that take and return plain data. */
export const MODULES = {
  coach: async () => (await import('@codebreaker/referee/jobs')).JOBS,
  strategy: async () => (await import('@codebreaker/solver/strategies')).createPieces(),
};

export type ModuleName = keyof typeof MODULES;
export type Module<Name extends ModuleName> = Awaited<ReturnType<(typeof MODULES)[Name]>>;
