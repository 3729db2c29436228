# Opens a pull request when LocalAI's latest release has another interface than swagger/ describes.
# The repository's settings must allow workflows to create pull requests.
name: LocalAI's Swagger

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  actions: write
  contents: write
  pull-requests: write

defaults:
  run:
    shell: bash

jobs:
  update:
    runs-on: ubuntu-latest
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: make node_modules

      - name: Import the Swagger and propose what changed
        run: |
          tag=$(gh release view --repo mudler/LocalAI --json tagName --jq .tagName)
          branch=localai-$tag
          # Someone may be working on the branch that an earlier run pushed.
          if git ls-remote --exit-code --heads origin "$branch"; then exit 0; fi

          report=$(make --silent swagger FROM="https://raw.githubusercontent.com/mudler/LocalAI/$tag/swagger/swagger.json")
          if git diff --quiet; then exit 0; fi
          # A new operation stops generation until it is named. The draft then says what to add.
          draft=false
          generation=$(make --silent generate 2>&1) || draft=true

          git switch --create "$branch"
          git add --all
          git -c user.name="github-actions[bot]" -c user.email="github-actions[bot]@users.noreply.github.com" \
            commit --message "Follow LocalAI $tag"
          git push --set-upstream origin "$branch"
          printf '~~~\n%s\n\n%s\n~~~\n' "$report" "$generation" |
            gh pr create --title "Follow LocalAI $tag" --body-file - --draft="$draft"
          # What a workflow's own token pushes starts no workflow.
          gh workflow run ci.yml --ref "$branch"
