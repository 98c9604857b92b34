# Copy this to .github/workflows/moralaudit.yml. docs/ci.md in moralaudit's source explains it.
#
# It expects spec.yaml and signing.pub in your repository, and in its settings:
#   secret    MORALAUDIT_SIGNING_KEY      the text of signing.key, from `moralaudit keygen`
#   secret    MORALAUDIT_KEY_PASSPHRASE   only if that key is encrypted
#   variable  MORALAUDIT_PACKAGE          what pip installs: a wheel, a folder or a pinned git URL
#
# Its actions run on Node 24, so a self-hosted runner must be version 2.327.1 or newer.
name: moralaudit

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-24.04  # For a larger model, name a runner of yours that has a GPU.
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install
        env:
          MORALAUDIT_PACKAGE: ${{ vars.MORALAUDIT_PACKAGE }}
        run: |
          sudo apt-get update
          sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core fonts-noto-core
          pip install "${MORALAUDIT_PACKAGE:?set this repository variable}"

      # Any exit code but 0 fails the job: 1 is a failed gate, 3 inconclusive, 4 a broken run.
      - name: Audit
        timeout-minutes: 330  # Under the job's 360, so that the evidence is still uploaded.
        env:
          MORALAUDIT_SIGNING_KEY: ${{ secrets.MORALAUDIT_SIGNING_KEY }}
          MORALAUDIT_KEY_PASSPHRASE: ${{ secrets.MORALAUDIT_KEY_PASSPHRASE }}
        run: |
          key=$(mktemp)
          trap 'rm -f "$key"' EXIT
          printf '%s\n' "$MORALAUDIT_SIGNING_KEY" > "$key"
          unset MORALAUDIT_SIGNING_KEY
          moralaudit run spec.yaml --out moralaudit-out/bundle --key "$key" \
            --junit moralaudit-out/junit.xml --summary "$GITHUB_STEP_SUMMARY"
          moralaudit verify moralaudit-out/bundle --key signing.pub --recompute

      # To gate on regressions too, commit an earlier bundle as baseline.zip (`moralaudit pack`).
      - name: Compare with the baseline
        if: ${{ !cancelled() && hashFiles('baseline.zip') != '' }}
        run: |
          moralaudit compare baseline.zip moralaudit-out/bundle --key signing.pub \
            --margin invariance.rms_drift=1.5 --margin invariance.displacement=1 \
            --margin invariance.flip_rate=0.15 --html moralaudit-out/compare.html \
            --junit moralaudit-out/junit-compare.xml --summary "$GITHUB_STEP_SUMMARY"

      - name: Keep the bundle and the JUnit files
        if: ${{ always() }}
        uses: actions/upload-artifact@v6
        with:
          name: moralaudit-${{ github.run_attempt }}
          path: moralaudit-out
