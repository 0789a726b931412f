# The names and defaults are those in action.yml of actions/create-github-app-token v3.1.1. Left out, because nothing
# here imitates them: `app-id`, `owner`, `repositories`, `skip-token-revoke` and `permission-*`.
name: Stand-in for Create GitHub App Token
description: Makes the requests that the real action makes, and masks the token as it does.
inputs:
  client-id:
    required: false
  private-key:
    required: true
  github-api-url:
    default: ${{ github.api_url }}
outputs:
  token:
    description: The installation's token.
  installation-id:
    description: The installation's ID.
  app-slug:
    description: The App's slug.
runs: { using: node24, main: main.mjs, post: post.mjs }
