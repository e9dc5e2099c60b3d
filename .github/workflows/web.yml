# Leaves the site as the artifact `web`, for the workflow that calls it.
name: Build for the browser

on: workflow_call

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup update --no-self-update stable && rustup default stable
      - run: scripts/web --build
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: web/dist
          if-no-files-found: error
