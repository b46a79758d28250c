import fc from 'fast-check';

// A test runner may set this for its own report, and the commands that tests start would obey it.
delete process.env.FORCE_COLOR;

// Property tests try the same cases on every run. SEED=n tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1970), numRuns: 300 });
