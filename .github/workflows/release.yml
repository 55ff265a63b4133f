name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      - name: Check that the tag matches the version
        run: |
          version=$(node --print 'require("./system.json").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but system.json has version $version."
            exit 1
          fi
      - run: bash .ci/run
      - name: Make the zip and the manifest
        run: |
          releases="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases"
          npm run release -- "$releases/download/$GITHUB_REF_NAME/meet-or-beat.zip" \
            --manifest "$releases/latest/download/system.json"
      - name: Publish them
        run: gh release create "$GITHUB_REF_NAME" release/meet-or-beat.zip release/system.json --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
