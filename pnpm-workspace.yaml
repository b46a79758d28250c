packages:
  - apps/*
  - packages/*

verifyDepsBeforeRun: install # so that `pnpm cli play` works on a fresh clone
pmOnFail: ignore # use the pnpm 12 that is installed rather than download the pinned one
allowBuilds:
  esbuild: false
