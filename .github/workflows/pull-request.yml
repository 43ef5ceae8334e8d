name: Pull request

on:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: cargo fmt --all --check
      - run: cargo clippy --workspace --all-targets --locked -- -D warnings
      - run: cargo test --locked

  semver:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: cargo install --locked cargo-semver-checks
      - name: Hold each library to the interface that it has on the base branch
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          for crate in resolver repository registry report; do
            git cat-file -e "$BASE:$crate/Cargo.toml" || continue
            cargo semver-checks --package "capisce-$crate" --baseline-rev "$BASE" --release-type minor
          done
