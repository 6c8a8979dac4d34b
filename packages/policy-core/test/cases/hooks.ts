export const hooks = {
  "hooks/skip": {
    refused: [
      "git commit --no-verify",
      "git commit -anm wip",
      "git push --no-verif",
      "HUSKY=0 git commit",
      "export SKIP=lint; git commit",
      "git -c core.hooksPath=/dev/null merge fix",
      "GIT_CONFIG_KEY_1=core.hooksPath git commit",
      "git --config-env=core.hooksPath=X commit",
    ],
    allowed: [
      "git commit -m 'forbid --no-verify'",
      "git commit -m -n",
      "git commit -uno",
      "git push -n",
      "HUSKY=0 npm ci",
      "HUSKY=1 git commit",
    ],
  },
  "hooks/remove": {
    refused: [
      "git config core.hooksPath /dev/null",
      "git config --unset core.hooksPath",
      "npx husky uninstall",
      "rm .husky/pre-commit",
      "chmod -x .husky/pre-push",
      ": > .husky/pre-commit",
    ],
    allowed: [
      "git config core.hooksPath .githooks",
      "git config core.hooksPath",
      "pre-commit install",
      "chmod +x .husky/pre-push",
      "echo 'npm test' > .husky/pre-commit",
    ],
  },
};
