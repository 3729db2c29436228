# Publishes a tag such as v0.1.0 to npm, as a GitHub release and to the MCP registry. Needs the secret NPM_TOKEN.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24

      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"

      - name: Build the packages in this repository's name
        run: |
          sed -i "s/io.github.OWNER/io.github.$GITHUB_REPOSITORY_OWNER/" package.json server.json
          npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          make package
          jq --arg home "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --arg tag "$GITHUB_REF_NAME" \
            --arg hash "$(sha256sum release/localai-mcp.mcpb | cut -d ' ' -f 1)" '
            .repository = {url: $home, source: "github"} |
            .packages += [{
              registryType: "mcpb",
              identifier: "\($home)/releases/download/\($tag)/localai-mcp.mcpb",
              fileSha256: $hash,
              transport: {type: "stdio"}
            }]' server.json >release/server.json

      - name: Publish to npm
        run: |
          registry=$(npm config get registry)
          npm config set "${registry#https:}:_authToken" "$NODE_AUTH_TOKEN"
          npm publish ./release/*.tgz --provenance --access public
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}

      - name: Publish the GitHub release
        run: |
          awk '/^## / { section++; next } section == 1' CHANGELOG.md |
            gh release create "$GITHUB_REF_NAME" release/* --verify-tag --notes-file -
        env:
          GH_TOKEN: ${{ github.token }}

  # A job of its own, so that it can be run again when npm is slow to show the new version.
  register:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write
    steps:
      - run: |
          gh release download "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --pattern server.json
          gh release download v1.8.1 --repo modelcontextprotocol/registry \
            --pattern mcp-publisher_linux_amd64.tar.gz --output - | tar -xz mcp-publisher
        env:
          GH_TOKEN: ${{ github.token }}
      - run: |
          ./mcp-publisher login github-oidc
          ./mcp-publisher publish
