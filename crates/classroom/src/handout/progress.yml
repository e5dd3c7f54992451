# On GitHub, this tests your steps after each push.
# To see the result, open the Actions tab of your repository, and then the newest run.
name: Progress

on: push

permissions:
  contents: read

concurrency:
  group: progress-${{ github.ref }}
  cancel-in-progress: true

jobs:
  progress:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update
      # The run is green even while steps are left to do. It is red only if nothing could be tested.
      - name: Show your progress
        shell: bash
        run: cargo course | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
