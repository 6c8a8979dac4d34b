packages:
  - packages/*
  - apps/*

# Lets each README command work on a fresh clone.
verifyDepsBeforeRun: install

allowBuilds:
  esbuild: false
  "@swc/core": false
  protobufjs: false
